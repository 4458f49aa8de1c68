import type { Rule } from "planlint/authoring";
import { withFrontmatter } from "../examples.ts";

// Examples for the rules that the declarations yield.

const KEYS = ["title: Search", "type: plan", "topic: search", "status: draft", "project: shop"];

export const frontmatter: Rule = {
  documents: "plan-pact",
  examples: {
    invalid: [
      {
        text: withFrontmatter(...KEYS, "date: 2026-02-30", "authors: []"),
        reports: [
          '7:7-7:17 error: "date" is "2026-02-30", but must be a real date, as YYYY-MM-DD.',
          '8:1-8:8 error: "authors" is an empty list, but must not be empty.',
        ],
      },
      { text: "# Search\n", reports: ["1:1-1:1 error: The document has no frontmatter."] },
    ],
    valid: [withFrontmatter(...KEYS, "date: 2026-03-02", "authors: [ana]")],
  },
};

const path = "plans/2026-03-02-search.adr.md";

export const requiredSections: Rule = {
  documents: "plan-pact",
  examples: {
    invalid: { path, text: "## Context\n\n## Decision\n\n## Consequences\n" },
    reports: ['5:1-5:16 error: The section "Rationale" is missing.'],
    fixed: "## Context\n\n## Decision\n\n## Rationale\n\n## Consequences\n",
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

export const statusTransition: Rule = {
  documents: "plan-pact",
  examples: {
    invalid: {
      before: withFrontmatter("status: complete"),
      text: withFrontmatter("status: active"),
    },
    reports: ["2:9-2:15 error: The status cannot go from complete to active."],
    valid: { before: withFrontmatter("status: draft"), text: withFrontmatter("status: complete") },
  },
};
