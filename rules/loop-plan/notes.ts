import type { Line } from "planlint/authoring";
import type { Statement } from "planlint/markdown";
import { withLeads } from "./sections.ts";

/** What is said under a label such as "Out of scope": after its colon, below it, or in its column. */
export function notesOn(topic: RegExp, siblings: readonly Statement[]): Line[] {
  const labelled = new RegExp(String.raw`(?:${topic.source})[^:：|.\n]{0,20}[:：|—–]\s*(.*)`, "i");
  return withLeads(siblings).flatMap(({ statement, lead }): readonly Line[] => {
    const { range, text, lines, children, cells, form, checkbox } = statement;
    if (checkbox?.checked) return [];
    if (topic.test(lead) || cells.some(({ column }) => topic.test(column))) return [statement];
    if (!topic.test(text)) return notesOn(topic, children);

    // A paragraph may go on to another label, on a line of its own.
    const start = lines.findIndex((line) => topic.test(line.text));
    const end = lines.findIndex(
      (line, index) => index > start && /^[\w -]{1,30}[:：]/.test(line.text),
    );
    const ownLines = lines.slice(start, end === -1 ? undefined : end);
    const own = start === -1 ? text : ownLines.map((line) => line.text).join(" ");
    const isLabel = form === "heading" || children.length > 0 || !/[.!]$/.test(own);
    const rest = labelled.exec(own)?.[1] ?? (isLabel ? "" : own);
    return rest ? [{ range: lines[start]?.range ?? range, text: rest }, ...children] : children;
  });
}
