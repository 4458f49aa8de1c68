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

type Step = Pick<Transition<never>, "from" | "to" | "via">;

const anyStep: (from: string, to: string) => boolean = () => true;

/** The states from which the last step to `to` can be taken, on a way of allowed steps. */
function lastStepsOf(lifecycle: Lifecycle, { from, to, via }: Step, allows = anyStep) {
  const starts = via === "range" ? reachable(lifecycle, from, allows) : [from];
  return starts.filter((state) => nextStates(lifecycle, state).includes(to) && allows(state, to));
}

/** Why a step is illegal, in words that follow the name of what moves; undefined if it is legal. */
export function objection<Subject>(lifecycle: Lifecycle<Subject>, step: Transition<Subject>) {
  const { from, to, subject, actor } = step;
  const lastSteps = lastStepsOf(lifecycle, step);
  if (lastSteps.length === 0)
    return from === to ? `is ${to} already` : `cannot go from ${from} to ${to}`;
  if (actor === "agent" && needsHuman(lifecycle, step)) return `may be made ${to} only by a human`;
  const unmet = lastSteps.map((state) =>
    guardsOf(lifecycle, state, to).find((guard) => guard.holds?.(subject) === false),
  );
  if (unmet.includes(undefined)) return undefined;
  return `cannot become ${to} unless ${unmet[0]?.requires ?? "its guard holds"}`;
}

/** Whether there is a way to a state, and every way has a human-only step. */
export function needsHuman(lifecycle: Lifecycle, step: Step): boolean {
  const isOpen = (a: string, b: string) => !guardsOf(lifecycle, a, b).some(({ human }) => human);
  return (
    lastStepsOf(lifecycle, step).length > 0 && lastStepsOf(lifecycle, step, isOpen).length === 0
  );
}

/** `from`, and every state that allowed steps lead to. */
export function reachable(lifecycle: Lifecycle, from: string, allows = anyStep): string[] {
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
