import { defineRule, quote, repeatsIn, suggest } from "planlint/authoring";
import type { Node, Problem } from "planlint/authoring";
import { SHEET } from "../examples.ts";
import { planOf, STATUSES } from "../plan.ts";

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
      usedTwice("sheet ID", all, (sheet) => [sheet, sheet.id]).forEach(report);
      usedTwice("clause number", clauses, ({ element, ref }) => [element, ref]).forEach(report);
      usedTwice("decision ID", decisions, (d) => [d, d.attributes.get("data-decision-id")]).forEach(
        report,
      );
    },
    Sheet(node) {
      const { number, id, title, status } = node;
      for (const [name, value] of Object.entries({
        id,
        "data-title": title,
        "data-status": status,
      })) {
        if (value) continue;
        report({
          node,
          message: `Sheet ${quote(title ?? id ?? number)} has no ${name}.`,
          hint: `Add ${name}="…".`,
        });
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
export function usedTwice<Item>(
  what: string,
  items: readonly Item[],
  nameOf: (item: Item) => readonly [Node, string | undefined],
): Problem[] {
  return repeatsIn(items.map(nameOf), ([, name]) => name).map(([node, name]) => {
    return {
      node,
      message: `The ${what} ${quote(name)} is used twice.`,
      hint: "Give this one another.",
    };
  });
}
