import { defineRule, quote } from "planlint/authoring";
import { markdownOf, requiredSectionsRule } from "planlint/markdown";
import { versionOf } from "../artifacts/folder.ts";
import { planOf } from "../artifacts/plan.ts";
import { sectionOf } from "../artifacts/sections.ts";
import type { Title } from "../artifacts/sections.ts";
import { ITEMS } from "../examples.ts";

const LONG_FORM: Title[] = ["Goals", "Requirements", "Implementation items", "Acceptance criteria"];

export const requiredSections = defineRule({
  documents: "optim-plans/plan",
  severity: "warn",
  summary:
    "A version has goals, requirements, items and acceptance criteria, or the short form's table. From the second on, it has a revision ledger.",
  why: "The reviewer, the executor and the verifier each read one of these.",
  options: { ...requiredSectionsRule.options },
  examples: {
    invalid: ITEMS,
    reports: [
      '1:1-1:24 warning: The section "Goals" is missing.',
      '1:1-1:24 warning: The section "Requirements" is missing.',
      '1:1-1:24 warning: The section "Acceptance criteria" is missing.',
    ],
    valid:
      "# Search\n\n| ID | Depends on | Acceptance | Summary |\n| - | - | - | - |\n| I1 | none | it finds | Build the index |\n",
  },
  create({ document, report }) {
    const version = versionOf(document);
    const required = planOf(document).isShortForm ? [] : [...LONG_FORM];
    if (version > 1) required.push("Revision ledger");
    for (const title of required.filter((other) => !sectionOf(document, other))) {
      const heading =
        title === "Revision ledger" ? `${title} (v${version - 1} → v${version})` : title;
      report({
        node: markdownOf(document).sections[0],
        message: `The section ${quote(title)} is missing.`,
        hint: `Add "## ${heading}".`,
      });
    }
  },
});
