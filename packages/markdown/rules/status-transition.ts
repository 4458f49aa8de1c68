import { defineRule } from "#kernel";
import type { ChangeContext, Problem } from "#kernel";
import { legalSteps, needsHuman, nextStates, planOf, reachable } from "#plan";
import type { Transition } from "#plan";
import { fieldsOf } from "../fields.ts";
import { setStatusCommand, stateOf, statusObjection } from "../status.ts";
import type { StatusLifecycle } from "../status.ts";

/** Holds the changes of a document's status to the `lifecycle` of its kind. */
export const statusTransitionRule = defineRule({
  summary: "The status changes only as its lifecycle allows.",
  why: "Others act on a status, so one that skips a stage or leaves a final state misleads them.",
  everyParent: true,
  checkChange({ before, after, merged, committed, via, actor, workspace, report }) {
    const lifecycle = after?.declaration.lifecycle;
    if (!after || !lifecycle) return;
    const frontmatter = fieldsOf(after);

    // A document that is new, or had no valid status, may start in any state that can be reached.
    const known = before && stateOf(before, lifecycle);
    const [from, to] = [known ?? lifecycle.initial, stateOf(after)];
    const node = frontmatter?.locate(lifecycle.field);
    // Otherwise losing the status would be the first of two edits that lead to any state.
    if (to === undefined && known !== undefined && via === "edit") {
      const isFinal = nextStates(lifecycle, known).length === 0;
      return report({
        node,
        message: `The ${lifecycle.field} was ${from}, ${isFinal ? "which is final" : "and is now no valid state"}.`,
        hint: isFinal
          ? "Put it back."
          : `Keep ${after.declaration.fields === "labels" ? `the ${lifecycle.field}` : "valid frontmatter"}. ${legalSteps(lifecycle, from)}`,
      });
    }
    if (!frontmatter || to === undefined || to === from) return;
    const subject = frontmatter.data;
    const step = { from, to, subject, actor, via: known ? via : "range" } as const;
    const message = statusObjection(after, step, planOf(workspace, after));
    if (!message) {
      const problem = uncommittedProblem(lifecycle, step, committed);
      return problem && report({ node, ...problem });
    }
    const isOtherSide = merged.some((version) => stateOf(version, lifecycle) === to);
    if (isOtherSide && before !== merged[0] && !reachable(lifecycle, to).includes(from)) {
      // Neither state leads to the other, so whichever a person picks undoes one side.
      const dispute = `One side of a merge has the ${lifecycle.field} ${from}, and the other ${to}.`;
      const hint = `Make sure that ${to} is what both sides agree on.`;
      return report({ node, message: dispute, hint, severity: "warn", permanent: true });
    }

    const isUsersStep = actor === "agent" && needsHuman(lifecycle, step);
    const hasSteps = nextStates(lifecycle, from).length > 0;
    const advice = isUsersStep
      ? "Ask the user to run:"
      : `${legalSteps(lifecycle, from)}${hasSteps ? " To take a step, run:" : ""}`;
    const target = isUsersStep ? to : "STATE";
    const command = setStatusCommand(after.kind, workspace.show(after.path), target);
    const text = before ? advice : `Create it as ${from}. ${advice}`;
    report({ node, message, hint: isUsersStep || hasSteps ? { text, command } : text });
  },
});

/** For a legal step: the problem where it leaves a `committed` state that no commit has. */
function uncommittedProblem(
  lifecycle: StatusLifecycle,
  { from, to, via }: Transition<unknown>,
  committed: ChangeContext["committed"],
): Problem | undefined {
  const required = lifecycle.committed ?? [];
  const blocking = (seen: readonly (string | undefined)[]) => {
    const mayLeave = (state: string) => !required.includes(state) || seen.includes(state);
    if (via !== "range") return mayLeave(from) ? undefined : from;
    const reached = reachable(lifecycle, from, mayLeave);
    if (reached.includes(to)) return undefined;
    return reached.find((state) => !mayLeave(state) && reachable(lifecycle, state).includes(to));
  };
  // Git is asked only where its answer can matter.
  if (blocking([]) === undefined) return undefined;
  const versions = committed();
  const state = blocking(versions?.map((version) => stateOf(version, lifecycle)) ?? []);
  if (state === undefined) return undefined;
  const { field } = lifecycle;
  if (!versions) {
    const message = `The ${field} ${state} must be committed before it is left, which cannot be checked outside Git.`;
    return { message, severity: "warn" };
  }
  return {
    message: `The ${field} cannot become ${to} until a commit has it as ${state}.`,
    hint: `Commit the document with the ${field} ${state}, and then take the next step.`,
  };
}
