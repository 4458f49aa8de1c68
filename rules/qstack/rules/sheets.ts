import { defineRule, lacking, quote, repeatsIn, suggest } from "planlint/authoring";
import type { Node } from "planlint/authoring";
import { SHEET } from "../examples.ts";
import { planOf } from "../plan.ts";

const STATUSES = ["locked", "open", "deferred", "gate", "ref"];

export const sheets = defineRule({
  summary:
    "Sheets have an ID, a title and a known status. No sheet, clause or decision ID repeats.",
  why: "A clause takes its status from its sheet, and cards and later plans cite all three by ID.",
  documents: "qstack/plan",
  examples: {
    invalid: [
      {
        text: SHEET.replace("locked", "final"),
        reports: ['1:1-1:76 error: "final" is not a status.'],
      },
      { text: SHEET + SHEET, reports: ['4:1-4:77 error: The sheet ID "design" is used twice.'] },
    ],
    valid: [SHEET],
  },
  create({ document, report }) {
    const { sheets: all, clauses, decisions } = planOf(document);
    const checkStatus = (node: Node, status: string | undefined) => {
      if (!status || STATUSES.includes(status.toLowerCase())) return;
      const hint = suggest(status, STATUSES);
      report({ node, message: `${quote(status)} is not a status.`, hint });
    };
    if (all.length === 0) {
      const hint = 'Add <section class="sheet" id="…" data-title="…" data-status="open">.';
      report({ message: "The plan has no sheet.", hint });
    }
    for (const { element } of [...clauses, ...decisions])
      checkStatus(element, element.attributes.get("data-status"));
    usedTwice("sheet ID", all).forEach(report);
    usedTwice("clause number", clauses).forEach(report);
    usedTwice("decision ID", decisions).forEach(report);

    for (const node of all) {
      const { number, id, title, status } = node;
      for (const name of lacking({ id, "data-title": title, "data-status": status })) {
        const message = `Sheet ${quote(title ?? id ?? number)} has no ${name}.`;
        report({ node, message, hint: `Add ${name}="…".` });
      }
      checkStatus(node, status);
    }
  },
});

/** @param what Such as "sheet ID". */
export function usedTwice(what: string, nodes: readonly (Node & { id: string | undefined })[]) {
  return repeatsIn(nodes, ({ id }) => id).map((node) => {
    const message = `The ${what} ${quote(node.id)} is used twice.`;
    return { node, message, hint: "Give this one another." };
  });
}
