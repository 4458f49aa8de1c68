import type { Document } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";

const STATUSES = ["draft", "active", "blocked", "complete", "superseded"] as const;
export type Status = (typeof STATUSES)[number];

const text = (description: string) => ({ type: "string", minLength: 1, description });
const link = { type: ["string", "null"], description: "Give a path, or null." };

export const FRONTMATTER_SCHEMA = {
  type: "object",
  required: ["title", "type", "date", "topic", "status", "authors", "project"],
  properties: {
    title: text('Name the document, as in title: "Board creation".'),
    type: {
      enum: ["plan", "adr", "critique", "spec"],
      description: "Add type: plan, adr or critique.",
    },
    date: { type: "string", format: "date", description: "Use the date in the file's name." },
    topic: {
      ...text("Use the kebab-case topic in the file's name, in quotes if it is a number."),
      pattern: "^[a-z0-9]+(-[a-z0-9]+)*$",
    },
    status: { enum: STATUSES, description: "A new document has status: draft." },
    authors: {
      type: "array",
      minItems: 1,
      items: text("Give the author's name."),
      description: "List who wrote it, as in authors: [ana].",
    },
    project: text("Name the project, as in project: shop."),
    supersedes: link,
    superseded_by: link,
    reviewed_by: {
      type: ["array", "null"],
      items: { type: "string" },
      description: "Give a list, as in reviewed_by: [ana].",
    },
  },
};

/** A frontmatter value, where it is text. */
export function fieldOf(document: Document, key: string): string | undefined {
  const value = markdownOf(document).frontmatter?.data[key];
  return typeof value === "string" && value !== "" ? value : undefined;
}

/** Undefined where the status is missing or unknown, which the `frontmatter` rule reports. */
export function statusOf(document: Document): Status | undefined {
  const value = fieldOf(document, "status");
  return STATUSES.find((status) => status === value);
}

export function isFinished(status: Status | undefined): boolean {
  return status === "complete" || status === "superseded";
}
