/** Offsets into {@link SourceCode.text}; the end is exclusive. */
export type Range = readonly [start: number, end: number];

/** Anything that has a place in a document. */
export interface Node {
  readonly range: Range;
}

export interface Line extends Node {
  readonly text: string;
}

export interface TextEdit extends Node {
  readonly text: string;
}

/** Both count from 1. Columns are UTF-16 code units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/**
 * A file's text as rules see it: `\n` line ends and no byte order mark, however it was saved.
 * `apply` maps edits back, so no parser or fix has to think about either.
 */
export class SourceCode {
  readonly text: string;
  private lineEnd: string | undefined;
  private starts: number[] | undefined;

  /** @param raw The text as saved. */
  constructor(readonly raw: string) {
    const text = raw.startsWith("\uFEFF") ? raw.slice(1) : raw;
    this.text = text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }

  getText({ range }: Node): string {
    return this.text.slice(...range);
  }

  /** The lines within `range`, without their line ends. */
  lines([start, end]: Range = [0, this.text.length]): Line[] {
    let offset = start;
    return this.text
      .slice(start, end)
      .split("\n")
      .map((text) => {
        const range: Range = [offset, offset + text.length];
        offset += text.length + 1;
        return { text, range };
      });
  }

  lineAt(offset: number): Line {
    const { line, column } = this.locate(offset);
    const range: Range = [offset - column + 1, (this.starts?.[line] ?? this.text.length + 1) - 1];
    return { text: this.text.slice(...range), range };
  }

  locate(offset: number): Position {
    const starts = (this.starts ??= lineStarts(this.text));
    const line = countWhile(starts, (start) => start <= offset) || 1;
    return { line, column: offset - (starts[line - 1] ?? 0) + 1 };
  }

  /** The edit that adds a line below the one on which a node ends. */
  insertLineBelow({ range }: Node, text: string): TextEdit {
    const end = this.lineAt(range[1]).range[1];
    return { range: [end, end], text: `\n${text}` };
  }

  /** The edit that takes out the line on which a node starts. */
  removeLine({ range }: Node): TextEdit {
    const [start, end] = this.lineAt(range[0]).range;
    return { range: start > 0 ? [start - 1, end] : [start, end + 1], text: "" };
  }

  /** The text to save after `edits`. New lines get the file's line end; every other byte stays. */
  apply(edits: readonly TextEdit[]): string {
    const rawStarts = lineStarts(this.raw);
    if (this.raw.startsWith("\uFEFF")) rawStarts[0] = 1;
    const toRaw = (offset: number) => {
      const { line, column } = this.locate(offset);
      return (rawStarts[line - 1] ?? 0) + column - 1;
    };

    let result = "";
    let kept = 0;
    for (const { range, text } of edits.toSorted(byRange)) {
      const start = toRaw(range[0]);
      if (start < kept) throw new Error(`Two edits overlap at offset ${range[0]}.`);
      result += this.raw.slice(kept, start) + this.withLineEnds(text);
      kept = toRaw(range[1]);
    }
    return result + this.raw.slice(kept);
  }

  /** The same file after `edits`. */
  withEdits(edits: readonly TextEdit[]): SourceCode {
    return new SourceCode(this.apply(edits));
  }

  /** `text` with the line end that this file has. */
  withLineEnds(text: string): string {
    this.lineEnd ??= /\r\n?|\n/.exec(this.raw)?.[0] ?? "\n";
    return text.replace(/\r?\n/g, this.lineEnd);
  }
}

function byRange(a: Node, b: Node): number {
  return a.range[0] - b.range[0] || a.range[1] - b.range[1];
}

function lineStarts(text: string): number[] {
  const starts = [0];
  if (text.includes("\r")) {
    for (const { index, 0: end } of text.matchAll(/\r\n?|\n/g)) starts.push(index + end.length);
  } else {
    for (let at = text.indexOf("\n"); at !== -1; at = text.indexOf("\n", at + 1))
      starts.push(at + 1);
  }
  return starts;
}

/** How many items pass a test, in a list that has all of those first. It is a binary search. */
export function countWhile<Item>(items: readonly Item[], passes: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}
