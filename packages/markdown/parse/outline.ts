// Finds the headings of an ordinary document by looking only at lines that could matter.
import type { Section } from "../nodes.ts";

export type Heading = Pick<Section, "range" | "titleRange" | "depth">;

export interface Outline {
  readonly headings: readonly Heading[];
  readonly unclosedAt: number | undefined;
}

/** A heading, a fence, HTML or an underline, after any indentation, quote or list marks. */
const NOTABLE = /\n([ \t>*+\d.)-]*?)(#|```|~~~|<|(?:=+|(?<!-)-+)[ \t]*(?![^\n]))[^\n]*/g;

/** What ends a heading: white space, perhaps with closing marks, as " ## " does in "## Title ## ". */
const CLOSING = /(?<![ \t])(?:[ \t]+(?:#+[ \t]*)?)?$/;

/** Undefined where the document has anything whose meaning depends on its surroundings. */
export function quickOutline(text: string, start: number): Outline | undefined {
  const headings: Heading[] = [];
  const notable = new RegExp(NOTABLE);
  // A pattern that opens with a line end is found far sooner than one that looks behind for it.
  // With one more in front, the index of each is that of its line in `text`.
  const padded = `\n${text}`;
  notable.lastIndex = start;

  for (let match = notable.exec(padded); match; match = notable.exec(padded)) {
    const { 0: whole, 1: prefix = "", 2: mark = "", index } = match;
    const line = whole.slice(1);
    const content = line.slice(prefix.length);
    let resume: number | undefined = index + line.length;

    if (mark === "#") {
      if (!/^#{1,6}(?:[ \t]|$)/.test(content)) continue;
      if (prefix === "") headings.push(atxHeading(line, index));
      else if (/^ +$/.test(prefix)) return undefined;
    } else if (mark === "```" || mark === "~~~") {
      resume = /^ *$/.test(prefix) ? endOfFence(text, resume, prefix, content) : undefined;
    } else if (mark === "<") {
      const end = line.startsWith("<!--") ? text.indexOf("-->", index + 2) : -1;
      resume = end === -1 ? undefined : end;
    } else if (/^ *$/.test(prefix) && index > start && !followsBlankLine(text, index)) {
      return undefined;
    }

    if (resume === undefined) return undefined;
    notable.lastIndex = resume + 1;
  }
  return { headings, unclosedAt: undefined };
}

function atxHeading(line: string, offset: number): Heading {
  const depth = line.search(/[^#]|$/);
  const lead = depth + line.slice(depth).search(/[^ \t]|$/);
  const end = line.search(CLOSING);
  const [from, to] = end > lead ? [lead, end] : [depth, depth];
  return { range: [offset, offset + line.length], titleRange: [offset + from, offset + to], depth };
}

/** An indented fence may or may not be in a list. It is taken only where both readings agree. */
function endOfFence(text: string, from: number, indent: string, opener: string) {
  const marks = /^(?:`+(?!.*`)|~+)/s.exec(opener)?.[0];
  if (!marks) return undefined;
  const closing = `${marks.charAt(0)}{${marks.length},}`;
  const closer = new RegExp(`\\n([ \\t]*)${closing}[ \\t]*(?![^\\n])`, "g");
  closer.lastIndex = from;
  const match = closer.exec(text);
  if (!match || match[1] !== indent) return undefined;
  const outdented = new RegExp(`\\n(?! {${indent.length}}|[ \\t]*\\n)`);
  if (indent && outdented.test(text.slice(from, closer.lastIndex))) return undefined;
  // After four spaces it may not be a fence at all, and then what it holds would not be hidden.
  if (indent.length > 3 && /```|~~~|</.test(text.slice(from, match.index))) return undefined;
  return closer.lastIndex;
}

function followsBlankLine(text: string, index: number): boolean {
  return /^[ \t]*$/.test(text.slice(text.lastIndexOf("\n", index - 2) + 1, index - 1));
}
