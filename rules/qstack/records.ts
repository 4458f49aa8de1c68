// The two Markdown records of a plan folder.
import type { Document } from "planlint/authoring";
import { markdownOf, titleKey } from "planlint/markdown";
import type { Section } from "planlint/markdown";

export const EXECUTION_SECTIONS = [
  "Design decisions",
  "Deviations",
  "Tradeoffs",
  "Open questions",
  "Validation",
];
export const OUTCOME_SECTIONS = [
  "What shipped",
  "Where it diverged",
  "What surprised us",
  "Open follow-ups",
];

export const OUTCOME_SCHEMA = {
  type: "object",
  required: ["status", "date", "commits"],
  properties: {
    status: { enum: ["proposed", "approved", "in-progress", "shipped", "abandoned"] },
    date: { type: "string", format: "date" },
    commits: {
      type: ["string", "number", "array", "null"],
      description: "Give the commits that carried the plan out, as in commits: [4f1c2ab].",
    },
  },
};

/** The sections whose titles start with `title`, and their subsections. */
export function partsStarting(document: Document, title: string): Section[] {
  const key = titleKey(title);
  const parts = new Set<Section | undefined>();
  return markdownOf(document).sections.filter((section, index) => {
    // The document's own title may start with the same words, and holds every other section.
    const isTitle = index === 0 && section.depth === 1 && section.children.length > 0;
    const belongs =
      parts.has(section.parent) || (!isTitle && titleKey(section.title).startsWith(key));
    if (belongs) parts.add(section);
    return belongs;
  });
}

export function dateIn({ sourceCode }: Document): string | undefined {
  const month = "\\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,7}\\.?";
  const spellings = ["\\d{4}[-/.年]\\d\\d?[-/.月]\\d\\d?", "\\d\\d?[/.]\\d\\d?[/.]\\d{4}"];
  const day = "\\d\\d?(?:st|nd|rd|th|\\.)?";
  const worded = [`${day} ${month},? \\d{4}`, `${month} ${day},? \\d{4}`];
  return new RegExp([...spellings, ...worded].join("|"), "i").exec(sourceCode.text)?.[0];
}
