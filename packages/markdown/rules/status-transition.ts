import { defineRule, legalSteps, needsHuman, nextStates } from "../../kernel/mod.ts";
import { markdownOf } from "../document.ts";
import { setStatusCommand, stateOf, statusObjection } from "../status.ts";

/** Holds the changes of a document's status to the `lifecycle` of its kind. */
export const statusTransitionRule = defineRule({
  summary: "The status changes only as its lifecycle allows.",
  why: "Others act on a status, so one that skips a stage or leaves a final state misleads them.",
  checkChange({ before, after, via, actor, workspace, report }) {
    const lifecycle = after?.declaration.lifecycle;
    const frontmatter = after && markdownOf(after).frontmatter;
    if (!after || !lifecycle || !frontmatter) return;

    // A document that is new, or had no valid status, may start in any state that can be reached.
    const known = before && stateOf(before, lifecycle);
    const [from, to] = [known ?? lifecycle.initial, stateOf(after, lifecycle)];
    const node = frontmatter.locate(lifecycle.field);
    // Otherwise a word that is no state would be the first of two edits out of a final one.
    const isFinal = known !== undefined && nextStates(lifecycle, known).length === 0;
    if (to === undefined && isFinal && via === "edit" && !frontmatter.error) {
      return report({
        node,
        message: `The ${lifecycle.field} was ${from}, which is final.`,
        hint: "Put it back.",
      });
    }
    if (to === undefined || to === from) return;
    const step = {
      from,
      to,
      subject: frontmatter.data,
      actor,
      via: known ? via : "range",
    } as const;
    const message = statusObjection(lifecycle, step);
    if (!message) return;

    const command = (state: string) =>
      setStatusCommand(after.kind, workspace.show(after.path), state);
    let hint = legalSteps(lifecycle, from);
    if (nextStates(lifecycle, from).length > 0) hint += ` To take a step, run: ${command("STATE")}`;
    if (actor === "agent" && needsHuman(lifecycle, step))
      hint = `Ask the user to run: ${command(to)}`;
    if (!before) hint = `Create it as ${from}. ${hint}`;
    report({ node, message, hint });
  },
});
