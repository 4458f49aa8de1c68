import type { Document } from "planlint/authoring";
import { markdownOf, statusOf } from "planlint/markdown";
import { supersessionsOf } from "./supersessions.ts";

export function titleOf(document: Document) {
  return markdownOf(document).sections.find(({ depth }) => depth === 1);
}

/** The number that starts a title, as in "2. Queues" and "ADR-0002: Queues". "2FA" and "2-phase commit" have none. */
export const TITLE_NUMBER =
  /(?<=^\W{0,3}ADR[-_\s#]{0,2})\d+\b(?![.-]\d)|(?<=^\W{0,3})\d+(?=[.:] | [-–—] |$)/i;

/** The first word of the status, in lower case. Any word is allowed. */
export function stateOf(document: Document): string | undefined {
  return statusOf(document)?.word.text.toLowerCase().replace("superceded", "superseded");
}

/** The link to the record that wholly replaces it. Such a record is superseded, whatever its status says. */
export function successorOf(document: Document) {
  return supersessionsOf(document).find(({ supersedes, isPartial }) => !supersedes && !isPartial);
}
