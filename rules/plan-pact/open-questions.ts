import { saysNone } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { isAnswered, sectionsOf, statementsIn } from "planlint/markdown";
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

/** Leaves out those that are ticked or struck through, and a bare "None". */
export function openQuestions(document: Document): Statement[] {
  return pointsOf(document, "Open Questions").filter(
    (each) => !isAnswered(each) && !saysNone(each.text, ["question"]),
  );
}
