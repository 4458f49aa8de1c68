import { groupBy, memoize, newEntries } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { wordingOf } from "planlint/markdown";
import { isSame, keyOf } from "./choices.ts";
import { replay } from "./history.ts";
import type { History } from "./history.ts";
import type { LogEntry } from "./log-entry.ts";
import { readLog } from "./log.ts";
import type { Log } from "./log.ts";
import { readRegister } from "./register.ts";
import type { Decision, DecisionState, Register } from "./register.ts";
import { pactSettings } from "./settings.ts";

export type { Decision, LogEntry };

declare global {
  interface PlanlintNodes {
    Decision: Decision;
    LogEntry: LogEntry;
  }
}

/** All that a plan says about one decision ID. */
export interface Thread {
  readonly id: string;
  /** The first row with this ID, if the register has one. */
  readonly row: Decision | undefined;
  readonly entries: readonly LogEntry[];
  readonly history: History;
  /** Whether an entry is too garbled to replay, so that `history` may fall short. */
  readonly garbled: boolean;
}

export interface Plan extends Log {
  readonly register: Register;
  /** By the {@link keyOf} their ID. */
  readonly threads: ReadonlyMap<string, Thread>;
}

export const planOf = memoize((document: Document): Plan => {
  const register = readRegister(document);
  const log = readLog(document, register);

  const byId = <Part extends { id: string }>(parts: readonly Part[]) =>
    groupBy(parts, ({ id }) => keyOf(id) || undefined);
  const [rows, logged] = [byId(register.rows), byId(log.entries)];
  const threads = new Map<string, Thread>();
  for (const key of new Set([...rows.keys(), ...logged.keys()])) {
    const [row, entries] = [rows.get(key)?.[0], logged.get(key) ?? []];
    const id = (row ?? entries[0])?.id ?? key;
    const history = replay(entries, row, pactSettings(document));
    const garbled = entries.some(({ kind, to }) => kind !== "removed" && to === undefined);
    threads.set(key, { id, row, entries, history, garbled });
  }
  return { ...log, register, threads };
});

export function threadOf(document: Document, id: string): Thread | undefined {
  return planOf(document).threads.get(keyOf(id));
}

/** A decision that has a row. */
export type Registered = Thread & { readonly row: Decision };

export function isRegistered(thread: Thread | undefined): thread is Registered {
  return thread?.row !== undefined;
}

export function registered(document: Document): Registered[] {
  return [...planOf(document).threads.values()].filter(isRegistered);
}

export function disputesIn(document: Document): Registered[] {
  return registered(document).filter((thread) => stateOf(thread) === "DISPUTED");
}

export function isNoOp({ from, to }: LogEntry): boolean {
  return isSame(from, to);
}

/** The stricter of what the row says and what the log shows. */
export function stateOf({ row, history }: Thread): DecisionState {
  return row?.status && row.status !== "OPEN" ? row.status : history.state;
}

/** The entries of `after` that `before` did not have, however either is wrapped. */
export function freshEntries(before: Document | undefined, after: Document): Set<LogEntry> {
  const [old, now] = [before ? planOf(before).entries : [], planOf(after).entries];
  const same = sameStart(old, now);
  return new Set(newEntries(old.slice(same), now.slice(same), wordingOf));
}

/** How many entries at the start are typed alike. That is most, and they need no closer look. */
export function sameStart(a: readonly LogEntry[], b: readonly LogEntry[]): number {
  const firstDifference = a.findIndex(({ raw }, index) => raw !== b[index]?.raw);
  return firstDifference === -1 ? a.length : firstDifference;
}
