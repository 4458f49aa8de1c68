import { defineRule, quote } from "planlint/authoring";
import { ROW, withRegister } from "../examples.ts";
import { isNoOp } from "../plan.ts";

export const noOpChange = defineRule({
  summary: "No entry changes a choice to itself.",
  why: "It records a negotiation that did not happen. Agreement is logged as `confirmed`.",
  documents: "plan-pact/plan",
  examples: {
    invalid: withRegister(ROW, "codex DB-1: changed sqlite -> **SQLite** (reason: agreed)"),
    reports: ['9:3-9:71 error: DB-1 changes from "sqlite" to the same choice.'],
    valid: withRegister(ROW, "codex DB-1: confirmed SQLite (reason: agreed)"),
  },
  create: ({ report }) => ({
    LogEntry(entry) {
      if (!isNoOp(entry)) return;
      report({
        node: entry,
        message: `${entry.id} changes from ${quote(entry.from)} to the same choice.`,
        hint: `Write "confirmed ${entry.to ?? ""}" in place of the change.`,
      });
    },
  }),
});
