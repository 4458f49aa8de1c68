import { checkFrozen, defineRule } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { hasStarted } from "../board/beside.ts";
import { FOLDER, SHEET } from "../examples.ts";
import { wordingOf } from "../html.ts";

const change = { before: SHEET, text: SHEET.replace("One index", "Two indexes") };

export const planFrozen = defineRule({
  summary: "A plan does not change once its execution has started.",
  why: "Cards cite clauses by number, and the records measure the work against what was planned.",
  documents: ["qstack/plan", "qstack/markdown-plan"],
  severity: "warn",
  examples: {
    invalid: { ...change, files: { [`${FOLDER}/execution.md`]: "# Execution\n" } },
    reports: ["1:1-1:1 warning: The plan changed after execution had started."],
    valid: change,
  },
  everyParent: true,
  checkChange(context) {
    const { before, after, previous } = context;
    if (!before || !after || !hasStarted(previous, before)) return;
    checkFrozen(context, {
      when: "after execution had started",
      hint: "Put it back, and record the difference under Deviations in execution.md.",
      changesIn: before.kind === "qstack/plan" ? changesInPage : undefined,
    });
  },
});

function changesInPage(before: Document, after: Document) {
  return wordingOf(before) === wordingOf(after) ? [] : [{ name: "The plan", range: after.range }];
}
