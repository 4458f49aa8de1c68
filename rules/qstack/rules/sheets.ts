import { defineRule, lacking, quote, repeatsIn, suggest } from "planlint/authoring";
import type { Node, Problem } from "planlint/authoring";
import { SHEET } from "../examples.ts";
import { planOf, STATUSES } from "../plan.ts";
import type { Sheet } from "../plan.ts";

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
  create: ({ report }) => ({
    Document(document) {
      const { sheets: all, clauses, decisions } = planOf(document);
      if (all.length === 0) {
        const hint = 'Add <section class="sheet" id="…" data-title="…" data-status="open">.';
        report({ message: "The plan has no sheet.", hint });
      }
      for (const element of [...clauses.map((clause) => clause.element), ...decisions]) {
        unknownStatus(element, element.attributes.get("data-status")).forEach(report);
      }
      const numbers = clauses.map(({ element, ref }) => ({ range: element.range, id: ref }));
      const ids = decisions.map(({ range, attributes }) => ({
        range,
        id: attributes.get("data-decision-id"),
      }));
      usedTwice("sheet ID", all).forEach(report);
      usedTwice("clause number", numbers).forEach(report);
      usedTwice("decision ID", ids).forEach(report);
    },
    Sheet(node) {
      const { number, id, title, status } = node;
      for (const name of lacking({ id, "data-title": title, "data-status": status })) {
        const message = `Sheet ${quote(title ?? id ?? number)} has no ${name}.`;
        report({ node, message, hint: `Add ${name}="…".` });
      }
      unknownStatus(node, status).forEach(report);
    },
  }),
});

function unknownStatus(node: Node, status: string | undefined): Problem[] {
  if (!status || STATUSES.some((known) => known === status.toLowerCase())) return [];
  return [{ node, message: `${quote(status)} is not a status.`, hint: suggest(status, STATUSES) }];
}

/** @param what Such as "sheet ID". */
export function usedTwice(what: string, nodes: readonly (Node & Pick<Sheet, "id">)[]): Problem[] {
  return repeatsIn(nodes, ({ id }) => id).map((node) => {
    const message = `The ${what} ${quote(node.id)} is used twice.`;
    return { node, message, hint: "Give this one another." };
  });
}
