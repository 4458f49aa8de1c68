import { groupBy, memoize, newEntries } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { wordingOf } from "planlint/markdown";
import { isSame, keyOf } from "./choices.ts";
import { replay } from "./history.ts";
import type { LogEntry } from "./log-entry.ts";
import { readLog } from "./log.ts";
import { readRegister } from "./register.ts";
import type { Decision, DecisionState } from "./register.ts";

export type { Decision, LogEntry };

declare global {
  interface PlanlintNodes {
    Decision: Decision;
    LogEntry: LogEntry;
  }
}

/** All that a plan says about one decision ID. Its `row` is the first with this ID, if the register has one. */
export type Thread = Readonly<ReturnType<typeof threadFrom>>;

/** A plan's register and log, and its threads by the {@link keyOf} their ID. */
export const planOf = memoize((document: Document) => {
  const register = readRegister(document);
  const log = readLog(document, register.rows);

  const byId = <Part extends { id: string }>(parts: readonly Part[]) =>
    groupBy(parts, ({ id }) => keyOf(id) || undefined);
  const [rows, logged] = [byId(register.rows), byId(log.entries)];
  const threads = new Map<string, Thread>();
  for (const key of new Set([...rows.keys(), ...logged.keys()])) {
    const [row, entries] = [rows.get(key)?.[0], logged.get(key) ?? []];
    threads.set(key, threadFrom(document, (row ?? entries[0])?.id ?? key, row, entries));
  }
  return { ...log, register, threads };
});

export function threadFrom(document: Document, id: string, row?: Decision, log: LogEntry[] = []) {
  const history = replay(log, row?.flips ?? 0, document);
  // Where an entry is too garbled to replay, the history may fall short.
  const garbled = log.some(({ kind, to }) => kind !== "removed" && to === undefined);
  return { id, row, entries: log, history, garbled };
}

export function threadOf(document: Document, id: string): Thread | undefined {
  return planOf(document).threads.get(keyOf(id));
}

/** A decision that has a row. */
export type Registered = Thread & { readonly row: Decision };

export function registered(document: Document): Registered[] {
  const threads = [...planOf(document).threads.values()];
  return threads.filter((thread): thread is Registered => thread.row !== undefined);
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

/** The keys of the decisions that any version of a plan knows. */
export function keysIn(...versions: (Document | undefined)[]): Set<string> {
  return new Set(versions.flatMap((each) => (each ? [...planOf(each).threads.keys()] : [])));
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
