import { defineRule, groupBy, listOf } from "planlint/authoring";
import { orgOf } from "../parser.ts";

const KEYWORDS = ["#+TITLE", "#+SUBTITLE", "#+DATE", "#+KEYWORDS"];

export const metadata = defineRule({
  summary: "`#+TITLE`, `#+SUBTITLE`, `#+DATE` and `#+KEYWORDS` each appear once.",
  why: "The host's plan view is headed by them, and a fresh executor reads them first.",
  documents: "org-plan",
  examples: {
    invalid: "#+TITLE: Search\n#+TITLE: Fast search\n",
    reports: [
      "1:1-1:1 error: The plan has no #+SUBTITLE, #+DATE or #+KEYWORDS.",
      "2:1-2:21 error: #+TITLE appears a second time.",
    ],
    valid: "#+TITLE: Search\n#+SUBTITLE: Find products\n#+DATE: 2026-03-02\n#+KEYWORDS: index\n",
  },
  create({ document, report }) {
    const lines = groupBy(orgOf(document).keywords, ({ key }) => `#+${key}`);
    const missing = KEYWORDS.filter((name) => !lines.has(name));
    if (missing.length > 0) {
      const hint = `Add ${listOf(missing.map((name) => `"${name}: …"`))} at the top, one on a line.`;
      report({ message: `The plan has no ${listOf(missing, "or")}.`, hint });
    }
    for (const node of KEYWORDS.flatMap((name) => lines.get(name)?.slice(1) ?? [])) {
      report({ node, message: `#+${node.key} appears a second time.`, hint: "Keep one." });
    }
  },
});
