import type { Document } from "planlint";
import { blocksIn, sectionsOf } from "planlint/markdown";
import type { Phrase } from "planlint/markdown";

/** The list items of a section, or its paragraphs where it has no list. */
export function pointsOf(document: Document, title: string): readonly Phrase[] {
  const blocks = blocksIn(sectionsOf(document).get(title));
  const items = blocks.flatMap((block) => (block.type === "List" ? block.items : []));
  return items.length > 0 ? items : blocks.filter((block) => block.type === "Paragraph");
}

/** Leaves out those that are ticked or struck through, and a bare "None". */
export function openQuestions(document: Document): Phrase[] {
  return pointsOf(document, "Open Questions").filter(
    ({ text, raw, range }) =>
      !/^(?:none|no open questions|n\/a)\b|^$/i.test(text) &&
      !raw.startsWith("~~") &&
      !/^\S+ +\[x\]/i.test(document.sourceCode.text.slice(range[0], range[0] + 16)),
  );
}
