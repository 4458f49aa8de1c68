// Finds the conflicts that Git has marked in a file.
import type { Document, Format, Unreadable } from "../pack/document.ts";
import type { Line } from "../text/source-code.ts";

/** The attribute `conflict-marker-size` can make Git's markers longer or shorter than seven signs. */
const MARKER = /^(?:<{7}|<{3,} .*|>{3,} .*)$/gm;

const HINT = {
  text: 'Run "planlint merge", which joins logs, boards and ticks. In what is left, keep what belongs of both sides, and delete the lines of <<<<<<<, ======= and >>>>>>>.',
  command: "planlint merge",
};

/** Its range is its first marker, and its text runs to its last. */
interface Marked extends Line {
  /** It has all three markers. */
  readonly isWhole: boolean;
}

/**
 * One problem for each conflict, at its first marker. Half of a conflict counts as one.
 * @param sides During a merge, the file as each side has it. A conflict in a block of code is only
 * text, unless a merge is under way and neither side has it.
 */
export function conflictsIn(
  document: Document,
  format: Format,
  sides: () => readonly string[] | undefined,
): Unreadable[] {
  const found = markedIn(document.sourceCode.text);
  const inCode = new Set(found.filter(({ range }) => format.isCode?.(document, range[0])));
  const earlier = inCode.size > 0 ? sides() : undefined;
  const isNew = ({ text, isWhole }: Marked) =>
    isWhole && earlier?.every((side) => !side.includes(text));
  return found
    .filter((conflict) => !inCode.has(conflict) || isNew(conflict))
    .map((conflict) => ({
      range: conflict.range,
      message: "This merge conflict is not resolved.",
      hint: inCode.has(conflict) ? [HINT, "If they are only an example, indent them."] : HINT,
    }));
}

function markedIn(text: string): Marked[] {
  if (!text.includes("<<<") && !text.includes(">>>>>>> ")) return [];
  const found: Marked[] = [];
  let open: RegExpExecArray | undefined;
  const add = (first: RegExpExecArray, last = first) => {
    const size = first[0].search(/ |$/);
    const whole = text.slice(first.index, last.index + last[0].length);
    const isWhole = first !== last && whole.includes(`\n${"=".repeat(size)}\n`);
    // Alone, a short marker may be a prompt, and a long row of ">" a deep quote.
    if (isWhole || size === 7 || (size > 7 && whole.startsWith("<")))
      found.push({ range: [first.index, first.index + first[0].length], text: whole, isWhole });
  };
  for (const marker of text.matchAll(MARKER)) {
    if (marker[0].startsWith("<")) {
      if (open) add(open);
      open = marker;
    } else if (!open || open[0].search(/ |$/) === marker[0].indexOf(" ")) {
      add(open ?? marker, marker);
      open = undefined;
    }
  }
  if (open) add(open);
  return found;
}
