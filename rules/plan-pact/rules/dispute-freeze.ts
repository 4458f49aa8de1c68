import { defineRule } from "planlint/authoring";
import { DISPUTE, RULING, withRegister } from "../examples.ts";
import { planOf } from "../plan.ts";

const TO_DUCKDB = "codex DB-1: changed SQLite -> DuckDB";

export const disputeFreeze = defineRule({
  summary: "No agent changes a DISPUTED decision, and nobody a LOCKED one without grounds.",
  why: "The freeze ends the argument. An edit that ignores it takes the decision away from the human.",
  documents: "plan-pact/plan",
  examples: {
    invalid: withRegister(
      "DB-1 | DuckDB | 2 | DISPUTED | codex",
      ...DISPUTE,
      `${TO_DUCKDB} (reason: fast)`,
    ),
    reports: ["12:3-12:65 error: codex changed DB-1 while it was DISPUTED."],
    valid: withRegister(
      "DB-1 | DuckDB | 2 | OPEN | codex",
      ...DISPUTE,
      RULING,
      `${TO_DUCKDB} (reason: new evidence from the load test)`,
    ),
  },
  create({ document, report }) {
    for (const { id, history } of planOf(document).threads.values()) {
      for (const { entry, before } of history.breaches) {
        report({
          node: entry,
          message: `${entry.editor} changed ${id} while it was ${before}.`,
          hint:
            before === "DISPUTED"
              ? "Take the change back, or ask a human to settle it with an entry of their own."
              : 'Take the change back, unless its reason can truly say "new evidence" or "changed requirements". A later entry by a human also settles it.',
        });
      }
    }
  },
});
