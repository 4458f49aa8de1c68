import { defineRule, nearest } from "planlint/authoring";
import type { Document, Problem } from "planlint/authoring";
import { ROW, TO_SQLITE, withRegister } from "../examples.ts";
import { GRAMMAR } from "../log-entry.ts";
import type { LogEntry } from "../log-entry.ts";
import { planOf, threadOf } from "../plan.ts";

export const decisionLog = defineRule({
  summary: "Each log entry has a date, an editor, a registered ID, a known kind and a reason.",
  why: "Flips and disputes are worked out from the log, and the reasons are what stops a rerun of the argument.",
  documents: "plan-pact/plan",
  examples: {
    invalid: [
      {
        text: withRegister(ROW, "codex DB-1: changed Postgres -> SQLite"),
        reports: ["9:3-9:52 error: The entry for DB-1 gives no reason."],
      },
      {
        text: withRegister(ROW, "codex DB-1: switched Postgres -> SQLite (reason: no server)"),
        reports: ['9:3-9:73 error: "switched" is not a kind of entry.'],
      },
      {
        text: withRegister(ROW, "codex DB-2: confirmed SQLite (reason: no server)"),
        reports: ["9:3-9:62 error: DB-2 is not in the register."],
      },
    ],
    valid: [withRegister(ROW, TO_SQLITE, "ana DB-2: removed Redis (reason: merged into DB-1)")],
  },
  create: ({ document, report }) => ({
    Document() {
      const { logTable } = planOf(document);
      const hint = `Give each entry a list item of its own. ${GRAMMAR}`;
      if (logTable) report({ node: logTable, message: "The log is written as a table.", hint });
    },
    LogEntry(entry) {
      const problem = entryProblem(document, entry);
      if (problem) report({ node: entry, ...problem });
    },
  }),
});

export function entryProblem(document: Document, entry: LogEntry): Problem | undefined {
  if (entry.fault) return entry.fault;
  const { register } = planOf(document);
  const thread = threadOf(document, entry.id);
  const removal = thread?.history.removal;

  if (removal && removal.range[0] < entry.range[0]) {
    const message = `${entry.id} is used again after it was removed.`;
    return { message, hint: "An ID is never reused. Give this decision a new one." };
  }
  if (thread?.row || removal || !register.whole) return undefined;
  const ids = register.rows.slice(0, 200).map(({ id }) => id);
  const meant = nearest(entry.id, ids);
  return {
    message: `${entry.id} is not in the register.`,
    hint: `Add its row${meant ? `, or write ${meant} if that was meant` : ""}. A row is dropped only with a "removed" entry.`,
  };
}
