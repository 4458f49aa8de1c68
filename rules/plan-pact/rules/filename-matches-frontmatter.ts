import { defineRule, isDate, isKebabCase, quote } from "planlint/authoring";
import { withFrontmatter } from "../examples.ts";
import { canonicalType, readFileName } from "../file-name.ts";

/** Each reads a value, and gives nothing for one that another rule reports as malformed. */
const READERS = {
  date: (text: string) => (isDate(text) ? text : undefined),
  topic: (text: string) => (isKebabCase(text) ? text : undefined),
  type: canonicalType,
};

export const filenameMatchesFrontmatter = defineRule({
  summary: "The date, topic and type in the file's name are those of its frontmatter.",
  why: "People go by the name and tools by the frontmatter. They must mean the same document.",
  documents: "plan-pact",
  examples: {
    invalid: withFrontmatter("date: 2026-03-02", "topic: ranking", "type: plan"),
    reports: ['3:8-3:15 error: The topic is "ranking" here, but "search" in the file\'s name.'],
    valid: withFrontmatter("date: 2026-03-02", "topic: search", "type: plan"),
  },
  create: ({ filename, report }) => ({
    Frontmatter(frontmatter) {
      const name = readFileName(filename);
      if (!name.date || !name.type) return;
      for (const key of ["date", "topic", "type"] as const) {
        const value = frontmatter.data[key];
        const written = typeof value === "string" ? READERS[key](value) : undefined;
        const named = READERS[key](name[key] ?? "");
        if (!written || !named || written === named) continue;
        report({
          node: frontmatter.locate(key),
          message: `The ${key} is ${quote(value)} here, but ${quote(name[key])} in the file's name.`,
          hint: `Write "${key}: ${named}", or rename the file.`,
        });
      }
    },
  }),
});
