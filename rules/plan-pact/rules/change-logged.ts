import { defineRule, quote } from "planlint/authoring";
import { sectionsOf } from "planlint/markdown";
import { isSame } from "../choices.ts";
import { ROW, TO_SQLITE, withRegister } from "../examples.ts";
import { entryCommand, legalStep } from "../lifecycles.ts";
import { freshEntries, planOf, registered, threadOf } from "../plan.ts";
import { REGISTER } from "../register.ts";

const before = withRegister("DB-1 | Postgres | 0 | OPEN | ana");

export const changeLogged = defineRule({
  summary: "A changed choice or a dropped row has a new log entry.",
  why: "An unlogged change has no author and no reason, and escapes the flip count.",
  documents: "plan-pact/plan",
  holds: "settled",
  examples: {
    invalid: { before, text: withRegister(ROW) },
    reports: ['5:10-5:16 error: DB-1 changed from "Postgres" to "SQLite" with no log entry.'],
    valid: { before, text: withRegister(ROW, TO_SQLITE) },
  },
  everyParent: true,
  checkChange({ before: old, after, workspace, report }) {
    if (!old || !after || !planOf(after).register.whole) return;
    const [fresh, file] = [freshEntries(old, after), workspace.show(after.path)];
    for (const { id, row: was } of registered(old)) {
      const { row, entries = [], history } = threadOf(after, id) ?? {};
      if (!row && !history?.removal) {
        report({
          node: sectionsOf(after).get(REGISTER)?.heading,
          message: `The row of ${id} was dropped with no "removed" entry.`,
          hint: { text: "Put the row back, and run:", command: entryCommand("remove", file, id) },
        });
      }
      // A row may also catch up with an entry that was there before.
      const isLogged =
        entries.some((entry) => fresh.has(entry) && !isSame(entry.to, was.choice)) ||
        isSame(entries.at(-1)?.to, row?.choice);
      if (!row || isLogged || was.choice === "" || isSame(row.choice, was.choice)) continue;
      report({
        node: row.cells.choice,
        message: `${id} changed from ${quote(was.choice)} to ${quote(row.choice)} with no log entry.`,
        hint: legalStep("OPEN", file, id, "Append the entry, or put the row back and run:"),
      });
    }
  },
});
