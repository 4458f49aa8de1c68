import { count, defineRule } from "planlint/authoring";
import { TO_POSTGRES, TO_SQLITE, withRegister } from "../examples.ts";
import { registered } from "../plan.ts";

const withCount = (flips: number) =>
  withRegister(`DB-1 | Postgres | ${flips} | OPEN | claude`, TO_SQLITE, TO_POSTGRES);

export const flipCount = defineRule({
  summary: "A decision's Flip Count is the number of flips in its log.",
  why: "A flip is a return to an earlier choice, and two of them make a decision DISPUTED. A human's ruling for an earlier choice may be counted or not. A low count lets agents argue for ever. A high one only warns, since a log may word one choice in two ways.",
  documents: "plan-pact/plan",
  examples: {
    invalid: withCount(0),
    reports: ["5:21-5:22 error: DB-1 has a Flip Count of 0, but its log shows 1 flip."],
    fixed: withCount(1),
    valid: withCount(1),
  },
  create({ document, report }) {
    for (const { id, row, history, garbled } of registered(document)) {
      if (row.flips === undefined) continue;
      if (history.minimumFlips <= row.flips && row.flips <= history.flips) continue;
      const node = row.cells.flips;
      const message = `${id} has a Flip Count of ${row.flips}, but its log shows ${count(history.flips, "flip")}.`;
      if (row.flips < history.flips) {
        const corrected = node.raw.replace(/\d+/, String(history.flips));
        const hint = `Set the count to ${history.flips}.`;
        report({ node, message, hint, fix: (fixer) => fixer.replaceText(node, corrected) });
      } else if (!garbled) {
        const hint = `Set the count to ${history.flips}, unless the log words one choice in two ways.`;
        report({ node, message, hint, severity: "warn", permanent: row.status !== "OPEN" });
      }
    }
  },
});
