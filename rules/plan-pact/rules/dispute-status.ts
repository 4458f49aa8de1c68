import { count, defineRule } from "planlint/authoring";
import { DISPUTE, RULING, TO_SQLITE, withRegister } from "../examples.ts";
import { DISPUTE_FLIPS } from "../history.ts";
import { legalStep } from "../lifecycles.ts";
import { registered } from "../plan.ts";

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
    for (const { id, row, history } of registered(document)) {
      const [status, node] = [row.status, row.cells.status];
      if (!status) continue;
      const flips = Math.max(history.flips, row.flips ?? 0);
      const found = `${id} is ${status} at ${count(flips, "flip")}`;

      if (flips < DISPUTE_FLIPS) {
        const hint = `Set it to OPEN. A decision is ${status} only after ${DISPUTE_FLIPS} flips.`;
        if (status !== "OPEN") report({ node, message: `${found}, with no dispute.`, hint });
      } else if (status === "OPEN" && history.state === "DISPUTED") {
        const text = "Set it to DISPUTED, and ask a human to run:";
        report({
          node,
          message: `${found}.`,
          hint: legalStep("DISPUTED", workspace.show(document.path), id, text),
          fix: (fixer) => fixer.replaceText(node, node.raw.replace(/open/i, "DISPUTED")),
        });
      } else if (status === "OPEN" && history.state === "LOCKED") {
        const hint =
          'Set it to LOCKED. To reopen it, log an entry whose reason says "new evidence" or "changed requirements".';
        report({ node, message: `${found}, though a human has resolved it.`, hint });
      } else if (status === "LOCKED" && history.state === "DISPUTED") {
        const hint = "Set it to DISPUTED, and ask a human to resolve it.";
        report({ node, message: `${found}, but no human's entry follows the dispute.`, hint });
      }
    }
  },
});
