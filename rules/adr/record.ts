import type { Document } from "planlint/authoring";
import { markdownOf, statusOf } from "planlint/markdown";

export function titleOf(document: Document) {
  return markdownOf(document).sections.find(({ depth }) => depth === 1);
}

/** The first word of the status, in lower case. Any word is allowed. */
export function stateOf(document: Document): string | undefined {
  return statusOf(document)?.word.text.toLowerCase().replace("superceded", "superseded");
}
