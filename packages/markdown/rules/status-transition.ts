import { defineRule, legalSteps, shellWord } from "../../kernel/mod.ts";
import { markdownOf } from "../document.ts";
import { stateOf, statusObjection } from "../status.ts";

/** Holds the changes of a document's status to the `lifecycle` of its kind. */
export const statusTransitionRule = defineRule({
  summary: "The status changes only as its lifecycle allows.",
  why: "Others act on a status, so one that skips a stage or leaves a final state misleads them.",
  checkChange({ id, before, after, via, actor, report }) {
    const lifecycle = after?.declaration.lifecycle;
    const frontmatter = after && markdownOf(after).frontmatter;
    if (!after || !lifecycle || !frontmatter) return;

    // A document that is new, or had no valid status, may start in any state that can be reached.
    const known = before && stateOf(before, lifecycle);
    const [from, to] = [known ?? lifecycle.initial, stateOf(after, lifecycle)];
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

    const command = `planlint ${id.replace(/\/.*/, "")} set-status ${shellWord(after.path)} STATE`;
    const hint = message.endsWith("a human.")
      ? `Ask the user to run: ${command.replace(/STATE$/, shellWord(to))}`
      : `${legalSteps(lifecycle, from)} To take a step, run: ${command}`;
    report({ node: frontmatter.locate(lifecycle.field), message, hint });
  },
});
