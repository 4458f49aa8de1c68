import { listOf, memoize } from "#kernel";
import type { Actor, DocumentKind, Lifecycle } from "#kernel";

// The steps that a lifecycle allows.

export interface Transition<Subject> {
  readonly from: string;
  readonly to: string;
  /** What the guards look at. */
  readonly subject: Subject;
  readonly actor?: Actor;
  /** Over a Git range, any number of steps may lie between the two states. */
  readonly via?: "edit" | "action" | "range" | undefined;
}

export const statesOf = memoize(({ initial, transitions }: Lifecycle): readonly string[] => [
  ...new Set([initial, ...Object.keys(transitions), ...Object.values(transitions).flat()]),
]);

export function nextStates({ transitions }: Lifecycle, from: string): readonly string[] {
  return (Object.hasOwn(transitions, from) ? transitions[from] : undefined) ?? [];
}

export function guardsOf<Subject>({ guards = {} }: Lifecycle<Subject>, from: string, to: string) {
  return [guards[to], guards[`${from} -> ${to}`]].filter((guard) => guard !== undefined);
}

/** Why a step is illegal, in words that follow the name of what moves; undefined if it is legal. */
export function objection<Subject>(
  lifecycle: Lifecycle<Subject>,
  { from, to, subject, actor, via }: Transition<Subject>,
): string | undefined {
  const starts = via === "range" ? reachable(lifecycle, from) : [from];
  const lastSteps = starts.filter((state) => nextStates(lifecycle, state).includes(to));
  if (lastSteps.length === 0) {
    return from === to ? `is ${to} already` : `cannot go from ${from} to ${to}`;
  }
  if (actor === "agent" && needsHuman(lifecycle, { from, to, via })) {
    return `may be made ${to} only by a human`;
  }
  const unmet = lastSteps.map((state) =>
    guardsOf(lifecycle, state, to).find((guard) => guard.holds?.(subject) === false),
  );
  if (unmet.includes(undefined)) return undefined;
  return `cannot become ${to} unless ${unmet[0]?.requires ?? "its guard holds"}`;
}

/** Whether there is a way to a state, and every way has a human-only step. */
export function needsHuman(
  lifecycle: Lifecycle,
  { from, to, via }: Pick<Transition<never>, "from" | "to" | "via">,
): boolean {
  const isOpen = (a: string, b: string) => !guardsOf(lifecycle, a, b).some(({ human }) => human);
  const leadsThere = (allows: typeof isOpen) =>
    (via === "range" ? reachable(lifecycle, from, allows) : [from]).some(
      (state) => nextStates(lifecycle, state).includes(to) && allows(state, to),
    );
  return leadsThere(() => true) && !leadsThere(isOpen);
}

/** `from`, and every state that allowed steps lead to. */
export function reachable(
  lifecycle: Lifecycle,
  from: string,
  allows: (from: string, to: string) => boolean = () => true,
): string[] {
  const states = new Set([from]);
  for (const state of states) {
    for (const next of nextStates(lifecycle, state)) if (allows(state, next)) states.add(next);
  }
  return [...states];
}

/** A sentence that says where a state leads. */
export function legalSteps(lifecycle: Lifecycle, from: string): string {
  const next = nextStates(lifecycle, from);
  return next.length > 0 ? `From ${from} it can go to ${listOf(next, "or")}.` : `${from} is final.`;
}

/** A sentence for each guard on content, for a guide or a rule's manual. */
export function guardsInWords({ lifecycle }: Pick<DocumentKind, "lifecycle">): string[] {
  return Object.entries(lifecycle?.guards ?? {}).flatMap(
    ([key, { filled = [], empty = [], done = [] }]) => {
      const needs = [
        ...filled.map((title) => `"${title}" must be filled in`),
        ...empty.map((title) => `"${title}" must be empty`),
        ...done.map((kind) => `every ${kind} must be done`),
      ];
      const step = key.includes(" -> ") ? `go from ${key.replace("->", "to")}` : `be ${key}`;
      return needs.length > 0 ? `To ${step}, ${listOf(needs)}.` : [];
    },
  );
}
