import { defineRule, isDate, quote } from "planlint/authoring";
import type { RuleContext } from "planlint/authoring";
import { isSame } from "../choices.ts";
import { ROW, TO_SQLITE, withRegister } from "../examples.ts";
import { planOf } from "../plan.ts";
import type { Thread } from "../plan.ts";
import { COLUMNS } from "../register.ts";

export const registerMatchesLog = defineRule({
  summary: "Each row agrees with its last entry, each entry with the one before, and dates ascend.",
  why: "Where the register and the log differ, a change went unlogged or a row was forgotten.",
  documents: "plan-pact/plan",
  severity: "warn",
  examples: {
    invalid: withRegister("DB-1 | Postgres | 0 | OPEN | claude", TO_SQLITE),
    reports: [
      '5:10-5:18 warning: The Current Choice of DB-1 is "Postgres", but its last entry says "SQLite".',
      '5:32-5:38 warning: The Last Editor of DB-1 is "claude", but its last entry says "codex".',
    ],
    valid: withRegister(ROW, TO_SQLITE),
  },
  create({ document, report }) {
    const { threads, entries } = planOf(document);
    for (const thread of threads.values()) {
      if (thread.garbled) continue;
      checkRow(thread, report);
      checkSequence(thread, report);
    }
    const dated = entries.filter(({ date }) => isDate(date));
    for (const [index, node] of dated.entries()) {
      const previous = dated[index - 1]?.date ?? "";
      if (node.date >= previous) continue;
      report({
        node,
        message: `An entry of ${node.date} follows one of ${previous}.`,
        hint: "Add each entry at the end of the log, with the date on which it is written. Where a merge or a rebase caused this, leave it.",
        permanent: true,
      });
    }
  },
});

function checkRow({ id, row, entries }: Thread, report: RuleContext["report"]): void {
  const last = entries.at(-1);
  if (!row || !last || last.fault) return;
  const logged = { choice: last.to, editor: last.editor, updated: last.date };
  for (const column of ["choice", "editor", "updated"] as const) {
    const [node, value] = [row.cells[column], logged[column]];
    const text = column === "choice" ? row.choice : node.text;
    const malformed = column === "updated" ? !isDate(text) : text === "";
    if (value === undefined || malformed || isSame(text, value)) continue;
    const message = `The ${COLUMNS[column]} of ${id} is ${quote(text)}, but its last entry says ${quote(value)}.`;
    const hint = `Write ${quote(value)} in the cell, or log the change that the row shows.`;
    report({ node, message, hint });
  }
}

function checkSequence({ id, history }: Thread, report: RuleContext["report"]): void {
  for (const { entry: node, choiceBefore, isChange, before } of history.replayed) {
    if (!isChange) continue;
    if (node.kind === "confirmed" && before === "OPEN") {
      const message = `${id} goes back to ${quote(node.to)} in a confirmation, which counts as no flip.`;
      report({ node, message, hint: 'Log a change as "changed OLD -> NEW".', permanent: true });
    } else if (node.from && choiceBefore && !isSame(node.from, choiceBefore)) {
      const message = `${id} changes from ${quote(node.from)}, but the entry before left it at ${quote(choiceBefore)}.`;
      const hint = "Word a choice the same way in every entry, so that flips can be counted.";
      report({ node, message, hint, permanent: true });
    }
  }
}
