import { checkFrozen, defineRule } from "planlint/authoring";
import { isLatest, versionOf } from "../artifacts/folder.ts";
import { FOLDER, ITEMS } from "../examples.ts";

const reworded = { before: ITEMS, text: ITEMS.replace("Query", "Search") };

export const versionsFrozen = defineRule({
  documents: "optim-plans/plan",
  summary: "A version that already had a successor does not change.",
  why: "The comments and the next version's ledger speak of that text.",
  examples: {
    invalid: { ...reworded, files: { [`${FOLDER}/PLAN_v2.md`]: ITEMS } },
    reports: ["4:3-4:36 error: The text changed after the next version was written."],
    valid: reworded,
  },
  everyParent: true,
  checkChange(context) {
    const { before, after, previous, workspace, report } = context;
    if (!before || isLatest(previous, before)) return;
    // Removing the whole plan is not a change to one of its versions.
    if (!after && isLatest(workspace, before)) return;
    const when = "after the next version was written";
    const text = "Restore it, and make the change in the latest version, or in a new one:";
    const hint = { text, command: "planlint new optim-plans/plan" };
    if (after && versionOf(before) !== versionOf(after))
      return report({ message: `The file was renamed ${when}.`, hint });
    // A version does not show whether it had a successor, so no side of a merge counts as frozen.
    checkFrozen(context, { when, hint, isFrozen: () => false });
  },
});
