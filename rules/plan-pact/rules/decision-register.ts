import { defineRule, isDate, listOf, quote, suggest } from "planlint/authoring";
import type { RuleContext } from "planlint/authoring";
import { ROW, withRegister } from "../examples.ts";
import { planOf, threadOf } from "../plan.ts";
import { COLUMNS, DECISION_STATES, HEADER } from "../register.ts";
import type { Column, Decision } from "../register.ts";

export const decisionRegister = defineRule({
  summary: "The register is a table of six columns, with unique IDs and well-formed cells.",
  why: "The register is the negotiated position. A row that cannot be read cannot be enforced.",
  documents: "plan-pact/plan",
  examples: {
    invalid: [
      {
        text: withRegister("DB-1 | SQLite | once | SETTLED | codex"),
        reports: [
          '5:19-5:23 error: The Flip Count of DB-1 is "once", not a whole number.',
          '5:26-5:33 error: The Status of DB-1 is "SETTLED", not a known status.',
        ],
      },
      {
        text: "## Decision Register\n\n| ID | Choice |\n| --- | --- |\n| DB-1 | SQLite |\n",
        reports: [
          '3:1-3:16 error: The register has no "Current Choice", "Flip Count", "Status", "Last Editor" or "Last Updated" column.',
        ],
      },
      {
        text: "## Decision Register\n\n- DB-1: SQLite\n",
        reports: ["3:1-3:15 error: This part of the register is not a table."],
      },
    ],
    valid: [withRegister(ROW), "## Decision Register\n\nNone yet.\n"],
  },
  create: ({ document, report }) => ({
    Document() {
      const { tables, shortRows, nonTable } = planOf(document).register;
      if (nonTable) {
        const hint = `Start it with "${HEADER}" and a row with --- under each column.`;
        report({ node: nonTable, message: "This part of the register is not a table.", hint });
      }
      for (const { table, missing } of tables.filter((entry) => entry.missing.length > 0)) {
        const names = missing.map((column) => quote(COLUMNS[column]));
        const message = `The register has no ${listOf(names, "or")} column.`;
        report({ node: table.header, message, hint: `Use the columns ${HEADER}` });
      }
      for (const row of shortRows) {
        const message = `The row of ${quote(row.cells[0]?.text)} has too few cells.`;
        report({ node: row, message, hint: "Give it one cell for each column." });
      }
    },
    Decision(row) {
      if (row.id && threadOf(document, row.id)?.row !== row) {
        const hint = "Keep one row for each decision, and give another decision a new ID.";
        report({ node: row.cells.id, message: `${row.id} is registered twice.`, hint });
      }
      checkCells(row, report);
    },
  }),
});

function checkCells({ id, flips, status, cells }: Decision, report: RuleContext["report"]): void {
  const name = id || "a decision";
  // An unescaped pipe shifts every later cell, and is one cause.
  if (flips === undefined && /^\d+$/.test(cells.status.text)) {
    const message = `The cells of ${name} are shifted by one.`;
    return report({ node: cells.flips, message, hint: "Write a pipe inside a cell as \\|." });
  }

  const wrong = (column: Column, what: string, hint: string) =>
    report({ node: cells[column], message: `The ${COLUMNS[column]} of ${name} is ${what}.`, hint });
  const not = (column: Column, expected: string, hint: string) =>
    wrong(column, `${quote(cells[column].text)}, not ${expected}`, hint);
  for (const column of ["id", "choice", "editor"] as const) {
    if (!cells[column].text) wrong(column, "empty", "Fill in the cell.");
  }
  if (/\s/.test(id)) {
    const hint = `The log needs one word, such as ${id.replace(/\s+/g, "-")}.`;
    report({ node: cells.id, message: `The ID ${quote(id)} has a space.`, hint });
  }
  if (flips === undefined) not("flips", "a whole number", "A new decision has 0.");
  if (!status) not("status", "a known status", suggest(cells.status.text, DECISION_STATES));
  if (!isDate(cells.updated.text)) not("updated", "a real date", "Write YYYY-MM-DD.");
}
