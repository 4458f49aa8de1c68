import { defineRule, nearest, quote } from "planlint/authoring";
import type { RuleContext } from "planlint/authoring";
import { milestone } from "../examples.ts";
import { measurementFault, MEASUREMENTS } from "../measurements.ts";
import { describe, PROPERTY_KEYS } from "../model.ts";
import type { OrgItem } from "../model.ts";
import { orgOf } from "../parser.ts";

export const properties = defineRule({
  summary: "An item has one closed drawer, with known keys and well-formed measurements.",
  why: "The drawer is machine state. A misspelt key is state that no tool will ever read.",
  documents: "org-plan",
  examples: {
    invalid: [
      {
        text: milestone("WIP", ":OWNER: ana", ":TOKENS_USED: many"),
        reports: [
          "3:1-3:12 error: :OWNER: is not a known property.",
          '4:15-4:19 error: :TOKENS_USED: is "many", not a whole number.',
        ],
      },
      {
        text: "* TODO [#A] Index the catalogue\n:PROPERTIES:\n:ID: index\n",
        reports: [
          '2:1-2:13 error: The drawer of the milestone "Index the catalogue" is never closed.',
        ],
      },
    ],
    valid: [
      milestone("WIP", ":ID: index", ":STARTED_AT: 2026-03-02T09:00:00Z", ":TOKENS_USED: 120"),
    ],
  },
  create({ document, report }) {
    for (const item of orgOf(document).items) {
      checkDrawers(item, report);
      checkKeys(item, report);
    }
  },
});

function checkDrawers(item: OrgItem, report: RuleContext["report"]): void {
  for (const [index, { opener, closer, strays }] of item.drawers.entries()) {
    if (index > 0) {
      const message = `The ${describe(item)} has a second drawer.`;
      report({ node: opener, message, hint: "Move its properties into the first." });
    }
    if (!closer) {
      const message = `The drawer of the ${describe(item)} is never closed.`;
      report({ node: opener, message, hint: "Add a line with :END: below its properties." });
    }
    for (const node of strays) {
      const hint = 'Write it as ":KEY: value", or move it below :END:.';
      report({ node, message: `${quote(node.text.trim())} is not a property.`, hint });
    }
  }
}

function checkKeys(item: OrgItem, report: RuleContext["report"]): void {
  // A field in the drawer is an older spelling, which required-fields reports and moves.
  const fields = new Set(item.fields.map(({ range }) => range[0]));
  const measured = new Set<string>();
  for (const node of item.properties) {
    const { key, value, range } = node;
    if (!PROPERTY_KEYS.includes(key) && !fields.has(range[0])) {
      const meant = nearest(key, PROPERTY_KEYS);
      const hint = meant ? `Did you mean :${meant}:?` : "Move it below :END:, as a line of text.";
      report({ node, message: `:${key}: is not a known property.`, hint });
    } else if (measured.has(key)) {
      report({ node, message: `:${key}: appears a second time.`, hint: "Keep one." });
    } else if (MEASUREMENTS.includes(key)) {
      measured.add(key);
      const expected = measurementFault(key, value.text);
      if (!expected) continue;
      const hint = "Correct it or delete the line. Measurements are written by org-plan measure.";
      report({ node: value, message: `:${key}: is ${quote(value.text)}, not ${expected}.`, hint });
    }
  }
}
