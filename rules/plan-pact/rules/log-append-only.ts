import { appendOnlyProblem, commandLine, defineRule } from "planlint/authoring";
import type { Document, Log } from "planlint/authoring";
import { sectionsOf, wordingOf } from "planlint/markdown";
import { ROW, TO_POSTGRES, TO_SQLITE, withRegister } from "../examples.ts";
import { legalStep } from "../lifecycles.ts";
import type { LogEntry } from "../log-entry.ts";
import { LOG } from "../log.ts";
import { isNoOp, planOf, sameStart, threadOf } from "../plan.ts";
import { entryProblem } from "./decision-log.ts";

const before = withRegister(ROW, TO_SQLITE);

const DECISION_LOG: Log<LogEntry> = {
  entriesOf: (document) => planOf(document).entries,
  wordingOf,
  mayChange: isFaulty,
  headingOf: (document) => sectionsOf(document).get(LOG)?.heading,
  nouns: { document: "plan" },
};

export const logAppendOnly = defineRule({
  summary: "Earlier log entries stay intact and in order, and a plan with a log is never deleted.",
  why: "The log is the only evidence of who argued what. Rewriting it erases flips, and with them the dispute. Rewrapping does not count as a change, and an entry that another rule reports as an error may be corrected or removed.",
  documents: "plan-pact/plan",
  examples: {
    invalid: { before, text: before.replace("no server", "it is better") },
    reports: [
      '9:3-9:75 error: The log entry "2026-03-02 codex DB-1: changed Postgres -> SQLite (reason: no server)" was changed or removed.',
    ],
    valid: {
      before,
      text: withRegister("DB-1 | Postgres | 1 | OPEN | claude", TO_SQLITE, TO_POSTGRES),
    },
  },
  everyParent: true,
  checkChange(context) {
    const { before: old, after, workspace, report } = context;
    if (!old) return;
    const { entries } = planOf(old);
    if (after && sameStart(entries, planOf(after).entries) === entries.length) return;
    const file = workspace.show((after ?? old).path);
    const text = "Put the earlier entries back as they were. To record a change, append an entry:";
    const hint = after
      ? legalStep("OPEN", file, "ID", text)
      : { text: "Restore it, and run:", command: commandLine("plan-pact", "archive", file) };
    const problem = appendOnlyProblem(context, DECISION_LOG);
    if (problem) report({ ...problem, hint });
  },
});

function isFaulty(entry: LogEntry, document: Document): boolean {
  const breaches = threadOf(document, entry.id)?.history.breaches ?? [];
  const isBreach = breaches.some((breach) => breach.entry === entry);
  return isBreach || isNoOp(entry) || entryProblem(document, entry) !== undefined;
}
