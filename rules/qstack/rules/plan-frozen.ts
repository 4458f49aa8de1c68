import { defineRule } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { firstChangeIn } from "planlint/markdown";
import { FOLDER, SHEET } from "../examples.ts";
import { hasStarted } from "../execution.ts";
import { folderOf } from "../folder.ts";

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
    const wordsOf = ({ sourceCode }: Document) => sourceCode.text.replace(/\s+/g, " ").trim();
    if (!before || !after || wordsOf(before) === wordsOf(after)) return;
    if (before.kind === "qstack/markdown-plan" && !firstChangeIn(before, after)) return;
    if (!hasStarted(previous, folderOf(before))) return;
    report({
      message: "The plan changed after its execution had started.",
      hint: "Put it back, and record the difference under Deviations in execution.md.",
    });
  },
});
