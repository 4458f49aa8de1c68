import { defineRule, isDate, quote } from "planlint/authoring";
import type { Problem } from "planlint/authoring";
import { isSame } from "../choices.ts";
import { TO_SQLITE, withRegister } from "../examples.ts";
import type { LogEntry } from "../log-entry.ts";
import { planOf } from "../plan.ts";
import type { Thread } from "../plan.ts";
import { COLUMNS } from "../register.ts";

export const registerMatchesLog = defineRule({
  summary: "Each row agrees with its last entry, each entry with the one before, and dates ascend.",
  why: "Where the register and the log differ, a change went unlogged or a row was forgotten.",
  documents: "plan-pact/plan",
  severity: "warn",
  examples: {
    invalid: [
      {
        text: withRegister("DB-1 | Postgres | 0 | OPEN | claude", TO_SQLITE),
        reports: [
          '5:10-5:18 warning: The Current Choice of DB-1 is "Postgres", but its last entry says "SQLite".',
          '5:32-5:38 warning: The Last Editor of DB-1 is "claude", but its last entry says "codex".',
        ],
      },
    ],
    valid: [withRegister("DB-1 | SQLite | 0 | OPEN | codex", TO_SQLITE)],
  },
  create({ document, report }) {
    const { threads, entries } = planOf(document);
    for (const thread of threads.values()) {
      if (!thread.garbled) [...staleCells(thread), ...gaps(thread)].forEach(report);
    }
    backdated(entries).forEach(report);
  },
});

function staleCells({ id, row, entries }: Thread): Problem[] {
  const last = entries.at(-1);
  if (!row || !last || last.fault) return [];
  const logged = { choice: last.to, editor: last.editor, updated: last.date };

  return (["choice", "editor", "updated"] as const).flatMap((column) => {
    const [cell, value] = [row.cells[column], logged[column]];
    const text = column === "choice" ? row.choice : cell.text;
    const malformed = column === "updated" ? !isDate(text) : text === "";
    if (value === undefined || malformed || isSame(text, value)) return [];
    return {
      node: cell,
      message: `The ${COLUMNS[column]} of ${id} is ${quote(text)}, but its last entry says ${quote(value)}.`,
      hint: `Write ${quote(value)} in the cell, or log the change that the row shows.`,
    };
  });
}

function gaps({ id, history }: Thread): Problem[] {
  return history.replayed.flatMap(({ entry, choiceBefore, isChange, before }) => {
    if (entry.kind === "confirmed" && isChange && before === "OPEN") {
      return {
        node: entry,
        message: `${id} goes back to ${quote(entry.to)} in a confirmation, which counts as no flip.`,
        hint: 'Log a change as "changed OLD -> NEW".',
        permanent: true,
      };
    }
    if (!entry.from || !choiceBefore || !isChange || isSame(entry.from, choiceBefore)) return [];
    return {
      node: entry,
      message: `${id} changes from ${quote(entry.from)}, but the entry before left it at ${quote(choiceBefore)}.`,
      hint: "Word a choice the same way in every entry, so that flips can be counted.",
      permanent: true,
    };
  });
}

function backdated(entries: readonly LogEntry[]): Problem[] {
  const dated = entries.filter(({ date }) => isDate(date));
  return dated.flatMap((entry, index) => {
    const previous = dated[index - 1]?.date ?? "";
    if (entry.date >= previous) return [];
    return {
      node: entry,
      message: `An entry of ${entry.date} follows one of ${previous}.`,
      hint: "Add each entry at the end of the log, with the date on which it is written. Where a merge or a rebase caused this, leave it.",
      permanent: true,
    };
  });
}
