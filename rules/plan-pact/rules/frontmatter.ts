import type { Rule } from "planlint/authoring";
import { withFrontmatter } from "../examples.ts";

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
