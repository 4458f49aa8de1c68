import type { Document } from "planlint";
import { sectionsOf, statementsIn } from "planlint/markdown";
import type { Statement } from "planlint/markdown";

/** The list items of a section, or its paragraphs where it has no list. */
export function pointsOf(document: Document, title: string): Statement[] {
  const all = statementsIn(sectionsOf(document).get(title)?.parts).flatMap((statement) =>
    statement.form === "heading" && !/[?？]$/.test(statement.text) ? statement.children : statement,
  );
  const items = all.filter(({ form }) => form !== "paragraph" && form !== "code");
  return items.length > 0 ? items : all.filter(({ form }) => form === "paragraph");
}

/** Leaves out those that are ticked or struck through, and a bare "None". */
export function openQuestions(document: Document): Statement[] {
  return pointsOf(document, "Open Questions").filter(
    ({ text, raw, checkbox }) =>
      !/^(?:none|no open questions|n\/a)\b|^$/i.test(text) &&
      !raw.startsWith("~~") &&
      !checkbox?.checked,
  );
}
