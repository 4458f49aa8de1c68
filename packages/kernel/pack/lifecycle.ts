import { listOf } from "../text/phrases.ts";
import type { Schema } from "./schema.ts";

/** Who makes a change, where planlint can tell. Hooks and MCP know that it is an agent. */
export type Actor = "agent" | "unknown";

export interface Guard<Subject> {
  /** The condition in words, for messages and diagrams, such as "every step is DONE". */
  readonly requires?: string;
  /** An agent may not take this step. */
  readonly human?: boolean;
  holds?(subject: Subject): boolean;
  /** In the lifecycle of a document: what its frontmatter must satisfy. */
  readonly schema?: Schema;
}

/** States and the steps between them. Actions, change rules and diagrams all read this. */
export interface Lifecycle<Subject = never> {
  readonly initial: string;
  /** For each state, those that may follow it. A state with none is final. */
  readonly transitions: Readonly<Record<string, readonly string[]>>;
  /** Keyed by the state that they guard, or by one step, as `from -> to`. */
  readonly guards?: Readonly<Record<string, Guard<Subject>>>;
}

export interface Step<Subject> {
  readonly from: string;
  readonly to: string;
  /** What the guards look at. */
  readonly subject: Subject;
  readonly actor?: Actor;
  /** Over a Git range, any number of steps may lie between the two states. */
  readonly via?: "edit" | "action" | "range";
}

export function statesOf({ initial, transitions }: Lifecycle): string[] {
  return [...new Set([initial, ...Object.keys(transitions), ...Object.values(transitions).flat()])];
}

export function nextStates({ transitions }: Lifecycle, from: string): readonly string[] {
  return (Object.hasOwn(transitions, from) ? transitions[from] : undefined) ?? [];
}

export function guardsOf<Subject>({ guards = {} }: Lifecycle<Subject>, from: string, to: string) {
  return [guards[to], guards[`${from} -> ${to}`]].filter((guard) => guard !== undefined);
}

/** Why a step is illegal, in words that follow the name of what moves; undefined if it is legal. */
export function objection<Subject>(
  lifecycle: Lifecycle<Subject>,
  { from, to, subject, actor, via }: Step<Subject>,
): string | undefined {
  const reachable = new Set(nextStates(lifecycle, from));
  if (via === "range") {
    for (const state of reachable) nextStates(lifecycle, state).forEach((s) => reachable.add(s));
  }
  if (!reachable.has(to))
    return from === to ? `is ${to} already` : `cannot go from ${from} to ${to}`;

  for (const guard of guardsOf(lifecycle, via === "range" ? "" : from, to)) {
    if (guard.human && actor === "agent") return `may be made ${to} only by a human`;
    if (guard.holds?.(subject) === false) {
      return `cannot become ${to} unless ${guard.requires ?? "its guard holds"}`;
    }
  }
  return undefined;
}

/** A sentence that says where a state leads. */
export function legalSteps(lifecycle: Lifecycle, from: string): string {
  const next = nextStates(lifecycle, from);
  return next.length > 0 ? `From ${from} it can go to ${listOf(next, "or")}.` : `${from} is final.`;
}
