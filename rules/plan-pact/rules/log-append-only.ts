import { count, defineRule, logChanges, quote, shellWord } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { sectionsOf, wordingOf } from "planlint/markdown";
import { TO_POSTGRES, TO_SQLITE, withRegister } from "../examples.ts";
import { commandFor } from "../lifecycles.ts";
import type { LogEntry } from "../log-entry.ts";
import { LOG } from "../log.ts";
import { isNoOp, planOf, sameStart, threadOf } from "../plan.ts";
import { entryProblem } from "./decision-log.ts";

const before = withRegister("DB-1 | SQLite | 0 | OPEN | codex", TO_SQLITE);

export const logAppendOnly = defineRule({
  summary: "Earlier log entries stay intact and in order, and a plan with a log is never deleted.",
  why: "The log is the only evidence of who argued what. Rewriting it erases flips, and with them the dispute. Rewrapping does not count as a change, and an entry that another rule reports as an error may be corrected or removed.",
  documents: "plan-pact/plan",
  examples: {
    invalid: [
      {
        before,
        text: before.replace("no server", "it is better"),
        reports: [
          '9:3-9:75 error: The log entry "2026-03-02 codex DB-1: changed Postgres -> SQLite (reason: no server)" was changed or removed.',
        ],
      },
    ],
    valid: [
      { before, text: withRegister("DB-1 | Postgres | 1 | OPEN | claude", TO_SQLITE, TO_POSTGRES) },
    ],
  },
  everyParent: true,
  checkChange({ before: old, after, merged, workspace, report }) {
    const earlier = old ? planOf(old).entries : [];
    if (after && sameStart(earlier, planOf(after).entries) === earlier.length) return;
    const entries = old ? earlier.filter((entry) => !isFaulty(old, entry)) : [];
    if (!old || entries.length === 0) return;
    if (!after) {
      const message = `The plan was deleted, and with it ${count(entries.length, "log entry", "log entries")}.`;
      return report({
        message,
        hint: `Restore it, and run: planlint plan-pact archive ${shellWord(workspace.show(old.path))}`,
      });
    }

    const hint = `Put it back as it was. To record a change, append an entry: ${commandFor("OPEN", workspace.show(after.path), "ID")}`;
    const { lost, fresh, moved } = logChanges(earlier, planOf(after).entries, {
      wordingOf,
      mayChange: (entry: LogEntry) => isFaulty(old, entry),
      merged: merged.map((version) => planOf(version).entries),
    });
    for (const [index, entry] of lost.entries()) {
      const node = fresh[index] ?? sectionsOf(after).get(LOG)?.heading;
      report({ node, message: `The log entry ${quote(entry.text)} was changed or removed.`, hint });
    }
    if (!moved || lost.length > 0) return;
    report({
      node: moved.found,
      message: `The log entry ${quote((moved.found ?? moved.expected).text)} is out of its place.`,
      hint: "Keep the earlier entries in their order, and add new ones at the end.",
    });
  },
});

function isFaulty(document: Document, entry: LogEntry): boolean {
  const breaches = threadOf(document, entry.id)?.history.breaches ?? [];
  const isBreach = breaches.some((breach) => breach.entry === entry);
  return isBreach || isNoOp(entry) || entryProblem(document, entry) !== undefined;
}
