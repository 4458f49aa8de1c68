import { posix } from "node:path";
import { defineRule } from "planlint/authoring";
import { firstChangeIn } from "planlint/markdown";
import { folderOf, isLatest, versionOf } from "../artifacts/folder.ts";
import { FOLDER, ITEMS } from "../examples.ts";

const reworded = { before: ITEMS, text: ITEMS.replace("Query", "Search") };

export const versionsFrozen = defineRule({
  documents: "optim-plans/plan",
  summary: "A version that already had a successor does not change.",
  why: "The comments and the next version's ledger speak of that text.",
  examples: {
    invalid: [
      {
        ...reworded,
        files: { [`${FOLDER}/PLAN_v2.md`]: ITEMS },
        reports: ["4:1-4:36 error: PLAN_v1.md has a successor, and was changed."],
      },
    ],
    valid: [reworded],
  },
  everyParent: true,
  checkChange({ before, after, previous, workspace, report }) {
    if (!before || isLatest(previous, before)) return;
    const name = posix.basename(before.path);
    if (!after) {
      // Removing the whole plan is not a change to one of its versions.
      if (isLatest(workspace, before)) return;
      return report({
        message: `${name} has a successor, and was deleted.`,
        hint: `Restore it in ${folderOf(before)}.`,
      });
    }
    const changed = firstChangeIn(before, after);
    if (!changed && versionOf(before) === versionOf(after)) return;
    report({
      node: changed && after.sourceCode.lineAt(changed.range[0]),
      message: `${name} has a successor, and was changed.`,
      hint: "Restore it, and make the change in the latest version, or in a new one: planlint new optim-plans/plan",
    });
  },
});
