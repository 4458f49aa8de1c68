import { defineRule, isDate, listOf, quote, suggest } from "planlint/authoring";
import type { Problem } from "planlint/authoring";
import { withRegister } from "../examples.ts";
import { planOf, threadOf } from "../plan.ts";
import { COLUMNS, DECISION_STATES, HEADER } from "../register.ts";
import type { Decision } from "../register.ts";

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
    valid: [
      withRegister("DB-1 | SQLite | 0 | OPEN | codex"),
      "## Decision Register\n\nNone yet.\n",
    ],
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
      cellProblems(row).forEach(report);
    },
  }),
});

function cellProblems({ id, flips, status, cells }: Decision): Problem[] {
  const name = id || "a decision";
  const problems: Problem[] = [];
  for (const column of ["id", "choice", "editor"] as const) {
    if (cells[column].text) continue;
    const message = `The ${COLUMNS[column]} of ${name} is empty.`;
    problems.push({ node: cells[column], message, hint: "Fill in the cell." });
  }
  if (/\s/.test(id)) {
    const hint = `The log needs one word, such as ${id.replace(/\s+/g, "-")}.`;
    problems.push({ node: cells.id, message: `The ID ${quote(id)} has a space.`, hint });
  }

  const wrong = (column: keyof typeof cells, expected: string, hint: string) => {
    const message = `The ${COLUMNS[column]} of ${name} is ${quote(cells[column].text)}, not ${expected}.`;
    problems.push({ node: cells[column], message, hint });
  };
  if (flips === undefined) wrong("flips", "a whole number", "A new decision has 0.");
  if (!status) wrong("status", "a known status", suggest(cells.status.text, DECISION_STATES));
  if (!isDate(cells.updated.text)) wrong("updated", "a real date", "Write YYYY-MM-DD.");
  // An unescaped pipe shifts every later cell, and is one cause.
  if (flips === undefined && !status && /^\d+$/.test(cells.status.text)) {
    const message = `The cells of ${name} are shifted by one.`;
    return [{ node: cells.flips, message, hint: "Write a pipe inside a cell as \\|." }];
  }
  return problems;
}
