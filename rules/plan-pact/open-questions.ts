import type { Document } from "planlint/authoring";
import { factsAmong, sectionsOf, statementsIn } from "planlint/markdown";
import type { Statement } from "planlint/markdown";

const QUESTION = /[?？]$/;

/** The list items and questions of a section, or its paragraphs where it has no list. */
export function pointsOf(document: Document, title: string): Statement[] {
  const all = statementsIn(sectionsOf(document).get(title)?.parts).flatMap((statement) =>
    statement.form === "heading" && !QUESTION.test(statement.text) ? statement.children : statement,
  );
  const prose = all.filter(({ form }) => form !== "code");
  if (prose.every(({ form }) => form === "paragraph")) return prose;
  return prose.filter(({ form, text }) => form !== "paragraph" || QUESTION.test(text));
}

export function openQuestions(document: Document) {
  return factsAmong(pointsOf(document, "Open Questions"), "question");
}
