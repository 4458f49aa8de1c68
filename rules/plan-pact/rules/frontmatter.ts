import type { Rule } from "planlint";
import { frontmatterRule } from "planlint/markdown";
import { withFrontmatter } from "../examples.ts";

const KEYS = ["title: Search", "type: plan", "topic: search", "status: draft", "project: shop"];

export const frontmatter: Rule = {
  ...frontmatterRule,
  documents: "plan-pact",
  examples: {
    invalid: [withFrontmatter(...KEYS, "date: 2026-02-30", "authors: []"), "# Search\n"],
    valid: [withFrontmatter(...KEYS, "date: 2026-03-02", "authors: [ana]")],
  },
};
