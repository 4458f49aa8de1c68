// Reads a board as text. It is JavaScript so that a browser can load it, but it is never run here.
import { isRecord, memoize } from "planlint/authoring";
import type { Document, Line } from "planlint/authoring";

export const HEADER = { event: "board", format: 1 };

export interface EventLine extends Line {
  readonly value: unknown;
}

export const linesOf = memoize(({ path, sourceCode }: Document) => {
  /** Whether this is the retired `board.jsonl`. */
  const retired = path.endsWith(".jsonl");
  const events: EventLine[] = [];
  const broken: Line[] = [];
  const comments: Line[] = [];
  for (const { range, text: padded } of sourceCode.lines()) {
    const text = padded.trim();
    if (text === "") continue;
    if (!retired && /^\/\/ *planlint-ignore/.test(text)) {
      comments.push({ range, text: text.slice(2) });
      continue;
    }
    const json = retired ? text : (/^qstackBoardEvent\((.*)\);?$/s.exec(text)?.[1] ?? "");
    try {
      events.push({ range, text, value: JSON.parse(json) });
    } catch {
      broken.push({ range, text });
    }
  }
  const first = events[0]?.value;
  const header = isRecord(first) && first.event === HEADER.event ? events.shift() : undefined;
  return { retired, header, events, broken, comments };
});

/** A formatter unquotes the header's keys, or spaces them out, and breaks each event into many lines. */
export function reformatted({ sourceCode: { text } }: Document) {
  const [header, quote] =
    /^\s{0,9}qstackBoardEvent\(\{\s{0,9}(["']?)event\1: ["']board/.exec(text) ?? [];
  if (!header || (quote === '"' && !text.includes("\nqstackBoardEvent({\n"))) return undefined;
  return {
    message:
      "A formatter, such as Prettier, has rewritten the board, so its events are no longer JSON on one line each.",
    hint: "Restore the file from Git, and add board-events.js to .prettierignore or your formatter's own list.",
  };
}

/** The same for two lines that differ only in spacing or in the call around them. */
export function wordingOf({ text }: Line): string {
  return text.replace(/^qstackBoardEvent\(|\);?$/g, "").replace(/("(?:[^"\\]|\\.)*")|\s+/g, "$1");
}

export function writeLine(event: object, retired = false): string {
  return retired ? `${JSON.stringify(event)}\n` : `qstackBoardEvent(${JSON.stringify(event)});\n`;
}
