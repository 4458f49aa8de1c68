// Finds the conflicts that Git has marked in a file.
import type { Document, Format, Unreadable } from "../pack/document.ts";

/** Git writes longer markers where a file was also renamed, or where an attribute asks for them. */
const MARKER = /^(?:<{7}|<{7,} .*|>{7} .*)$/gm;
const HINT =
  'Run "planlint merge", which joins logs, boards and ticks. In what is left, keep what belongs of both sides, and delete the lines of <<<<<<<, ======= and >>>>>>>.';

/** One problem for each conflict, at its first marker. Half of a conflict counts as one. */
export function conflictsIn(document: Document, format: Format): Unreadable[] {
  const { text } = document.sourceCode;
  if (!text.includes("<<<<<<<") && !text.includes(">>>>>>> ")) return [];
  const conflicts: Unreadable[] = [];
  let isInside = false;
  for (const { 0: marker, index } of text.matchAll(MARKER)) {
    const isFirst: boolean = !isInside && format.isCode?.(document, index) !== true;
    if (isFirst) {
      const message = "This merge conflict is not resolved.";
      conflicts.push({ range: [index, index + marker.length], message, hint: HINT });
    }
    isInside = marker.startsWith("<") && (isInside || isFirst);
  }
  return conflicts;
}
