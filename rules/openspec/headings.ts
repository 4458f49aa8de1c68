// OpenSpec reads a spec line by line, and not as Markdown. To agree with it, so does this pack.
import { memoize } from "planlint/authoring";
import type { Document, Line } from "planlint/authoring";

export interface SpecLine extends Line {
  readonly isCode: boolean;
  /** The level of a heading, and 0 for any other line. */
  readonly depth: number;
  readonly title: string;
}

/** As a node, a block is its heading. */
export interface Block extends SpecLine {
  /** The lines below it that are not blank. */
  readonly body: readonly SpecLine[];
}

/** A document, or a file that no pack claims, such as a delta in the archive. */
export type SpecFile = Pick<Document, "sourceCode">;

/** The lines that are not blank. */
export const linesOf = memoize(({ sourceCode }: SpecFile): SpecLine[] => {
  const lines: SpecLine[] = [];
  let fence: string | undefined;
  for (const { text, range } of sourceCode.lines()) {
    const bare = text.trim();
    if (bare === "") continue;
    const marks = /^(?:`{3,}|~{3,})/.exec(bare)?.[0];
    const isCode = fence !== undefined || marks !== undefined;
    if (fence === undefined) fence = marks;
    else if (marks === bare && bare.startsWith(fence)) fence = undefined;
    const depth = isCode ? 0 : (/^#{1,6}(?=\s+\S)/.exec(text)?.[0].length ?? 0);
    lines.push({ text, range, isCode, depth, title: depth > 0 ? bare.slice(depth).trim() : "" });
  }
  return lines;
});

/** Each line that `starts` a block, with those up to the next that starts or `ends` one. */
export function groupLines(
  lines: readonly SpecLine[],
  starts: (line: SpecLine) => boolean,
  ends: (line: SpecLine, start: SpecLine) => boolean = () => false,
): Block[] {
  const blocks: (Block & { body: SpecLine[] })[] = [];
  let open: (typeof blocks)[number] | undefined;
  for (const line of lines) {
    if (open && ends(line, open)) open = undefined;
    const { text, range, isCode, depth, title } = line;
    if (starts(line)) blocks.push((open = { text, range, isCode, depth, title, body: [] }));
    else open?.body.push(line);
  }
  return blocks;
}

/** The first section of this title, at any level. */
export function sectionTitled(document: Document, title: string): Block | undefined {
  const lines = linesOf(document);
  const start = lines.find((line) => line.title.toLowerCase() === title.toLowerCase());
  return groupLines(lines, (line) => line === start, isOutside)[0];
}

/** The sections right below one. */
export function childrenOf({ body }: Block): Block[] {
  let shallowest = 7;
  return groupLines(
    body,
    ({ depth }) => depth > 0 && depth === (shallowest = Math.min(shallowest, depth)),
  );
}

function isOutside(line: SpecLine, start: SpecLine): boolean {
  return line.depth > 0 && line.depth <= start.depth;
}
