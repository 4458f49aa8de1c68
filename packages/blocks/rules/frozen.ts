import { defineRule } from "#kernel";
import { planOf, reachable, reader } from "#plan";
import { checkFrozen } from "../freeze.ts";

export const frozen = defineRule({
  summary: "Frozen text does not change while the plan is in a state that freezes it.",
  why: "Others agreed to that text and build on it. Rewrapping it or ticking a box does not count as a change.",
  everyParent: true,
  checkChange(context) {
    const { before, after, previous, workspace, via } = context;
    const { states = [], sections } = before?.declaration.frozen ?? {};
    if (!before) return;
    const past = planOf(previous, before);
    const from = past.stateOf(before);
    if (from === undefined || !states.includes(from)) return;
    const to = (after && planOf(workspace, after).stateOf(after)) ?? from;
    if (!states.includes(to)) return;

    const lifecycle = past.leadOf(before)?.declaration.lifecycle;
    const editableState =
      lifecycle &&
      reachable(lifecycle, from).find(
        (state) => !states.includes(state) && reachable(lifecycle, state).includes(to),
      );
    checkFrozen(context, {
      sections,
      when: `while the plan is ${from}`,
      hint: editableState
        ? `Put it back, or first move the plan to ${editableState}.`
        : "Put it back. A different text needs a new plan.",
      // A range may hold the steps to a state in which the change was legal, and back.
      severity: editableState && via === "range" ? "warn" : undefined,
      isFrozen: (version) => states.includes(reader.state(version)?.state ?? ""),
    });
  },
});
