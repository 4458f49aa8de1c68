import { defineRule } from "planlint/authoring";
import { firstChangeIn } from "planlint/markdown";
import { FOLDER, SHEET } from "../examples.ts";
import { hasStarted } from "../execution.ts";
import { folderOf } from "../folder.ts";
import { wordingOf } from "../html.ts";

const change = { before: SHEET, text: SHEET.replace("One index", "Two indexes") };

export const planFrozen = defineRule({
  summary: "A plan does not change once its execution has started.",
  why: "Cards cite clauses by number, and the records measure the work against what was planned.",
  documents: ["qstack/plan", "qstack/markdown-plan"],
  severity: "warn",
  examples: {
    invalid: [
      {
        ...change,
        files: { [`${FOLDER}/execution.md`]: "# Execution\n" },
        reports: ["1:1-1:1 warning: The plan changed after its execution had started."],
      },
    ],
    valid: [change],
  },
  everyParent: true,
  checkChange({ before, after, previous, report }) {
    if (!before || !after || before.sourceCode.text === after.sourceCode.text) return;
    const isSame =
      before.kind === "qstack/plan"
        ? wordingOf(before) === wordingOf(after)
        : !firstChangeIn(before, after);
    if (isSame) return;
    if (!hasStarted(previous, folderOf(before))) return;
    report({
      message: "The plan changed after its execution had started.",
      hint: "Put it back, and record the difference under Deviations in execution.md.",
    });
  },
});
