import type { Rule } from "planlint/authoring";

const path = "plans/2026-03-02-search.adr.md";

export const requiredSections: Rule = {
  documents: "plan-pact",
  examples: {
    invalid: [
      {
        path,
        text: "## Context\n\n## Decision\n\n## Consequences\n",
        fixed: "## Context\n\n## Decision\n\n## Rationale\n\n## Consequences\n",
        reports: ['5:1-5:16 error: The section "Rationale" is missing.'],
      },
    ],
    valid: [
      { path, text: "## 1. Context\n\n## 2. DECISION\n\n## **Rationale**\n\n## Consequences:\n" },
      {
        path,
        text: "## Kontext\n\n## Decision\n\n## Rationale\n\n## Consequences\n",
        options: { aliases: { Context: ["Kontext"] } },
      },
    ],
  },
};
