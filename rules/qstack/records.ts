// The two Markdown records of a plan folder.
import type { Document } from "planlint";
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

/** The first section whose title starts with `title`, and its subsections. */
export function partsStarting(document: Document, title: string): Section[] {
  const key = titleKey(title);
  const found = markdownOf(document).sections.find((section) =>
    titleKey(section.title).startsWith(key),
  );
  const withChildren = (section: Section): Section[] => [
    section,
    ...section.children.flatMap(withChildren),
  ];
  return found ? withChildren(found) : [];
}

export function dateIn({ sourceCode }: Document): string | undefined {
  const month = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
  const spellings = ["\\d{4}[-/.年]\\d\\d?[-/.月]\\d\\d?", "\\d\\d?[/.]\\d\\d?[/.]\\d{4}"];
  const worded = [`\\d\\d? ${month},? \\d{4}`, `${month} \\d\\d?(?:st|nd|rd|th)?,? \\d{4}`];
  return new RegExp([...spellings, ...worded].join("|"), "i").exec(sourceCode.text)?.[0];
}
