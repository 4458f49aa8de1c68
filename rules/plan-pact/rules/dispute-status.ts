import { count, defineRule } from "planlint/authoring";
import type { Problem } from "planlint/authoring";
import { DISPUTE, RULING, TO_SQLITE, withRegister } from "../examples.ts";
import { DISPUTE_FLIPS } from "../history.ts";
import { legalStep } from "../lifecycles.ts";
import { registered } from "../plan.ts";
import type { Registered } from "../plan.ts";

export const disputeStatus = defineRule({
  summary: "A decision is DISPUTED at two flips, and LOCKED only by a human after that.",
  why: "The status is what hands a circular argument to a person, and what keeps an agent from closing it alone.",
  documents: "plan-pact/plan",
  examples: {
    invalid: [
      {
        text: withRegister("DB-1 | SQLite | 2 | OPEN | codex", ...DISPUTE),
        fixed: withRegister("DB-1 | SQLite | 2 | DISPUTED | codex", ...DISPUTE),
        reports: ["5:23-5:27 error: DB-1 is OPEN at 2 flips."],
      },
      {
        text: withRegister("DB-1 | SQLite | 0 | LOCKED | codex", TO_SQLITE),
        reports: ["5:23-5:29 error: DB-1 is LOCKED at 0 flips, with no dispute."],
      },
    ],
    valid: [withRegister("DB-1 | SQLite | 2 | LOCKED | ana", ...DISPUTE, RULING)],
  },
  create({ document, workspace, report }) {
    for (const thread of registered(document)) {
      const problem = problemOf(thread, workspace.show(document.path));
      if (problem) report({ node: thread.row.cells.status, ...problem });
    }
  },
});

function problemOf({ id, row, history }: Registered, file: string): Problem | undefined {
  const flips = Math.max(history.flips, row.flips ?? 0);
  const found = `${id} is ${row.status ?? ""} at ${count(flips, "flip")}`;

  if (flips < DISPUTE_FLIPS) {
    if (row.status === undefined || row.status === "OPEN") return undefined;
    const hint = `Set it to OPEN. A decision is ${row.status} only after ${DISPUTE_FLIPS} flips.`;
    return { message: `${found}, with no dispute.`, hint };
  }
  if (row.status === "OPEN" && history.state === "DISPUTED") {
    const { status } = row.cells;
    return {
      message: `${found}.`,
      hint: legalStep("DISPUTED", file, id, "Set it to DISPUTED, and ask a human to run:"),
      fix: (fixer) => fixer.replaceText(status, status.raw.replace(/open/i, "DISPUTED")),
    };
  }
  if (row.status === "OPEN" && history.state === "LOCKED") {
    return {
      message: `${found}, though a human has resolved it.`,
      hint: 'Set it to LOCKED. To reopen it, log an entry whose reason says "new evidence" or "changed requirements".',
    };
  }
  if (row.status === "LOCKED" && history.state === "DISPUTED") {
    return {
      message: `${found}, but no human's entry follows the dispute.`,
      hint: "Set it to DISPUTED, and ask a human to resolve it.",
    };
  }
  return undefined;
}
