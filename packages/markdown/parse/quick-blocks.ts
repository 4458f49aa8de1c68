// Reads the bodies that most sections have: plain paragraphs, flat lists and piped tables.
// micromark takes many times as long, and most of that before it has warmed up.
import type { Line, Range, SourceCode } from "#kernel";
import type { Block, ListItem } from "../nodes.ts";
import { ListItemNode, ParagraphNode } from "./blocks.ts";
import { table, tableRow } from "./tables.ts";

/** The start of a line that can be nothing but text. */
const PROSE = /^(?:(?!\d{1,9}[.)](?:\s|$))[\p{L}\p{N}("']|[*_`]{1,2}[\p{L}\p{N}.]|\[[ xX]\] )/u;
const ITEM = /^([-+*]|\d{1,9}[.)]) /;
const DELIMITER_ROW = /^\|(?: *:?-+:? *\|)+ *$/;

/** Undefined where `range` holds anything else. */
export function quickBlocks(source: SourceCode, range: Range): Block[] | undefined {
  const blocks: Block[] = [];
  for (const lines of runsOfText(source.lines(range))) {
    const first = lines[0]?.text ?? "";
    const read = first.startsWith("|") ? readTable : ITEM.test(first) ? readList : readParagraph;
    const block = read(source.text, lines);
    // Two lists may be one loose list, which micromark can judge.
    if (!block || (block.type === "List" && blocks.at(-1)?.type === "List")) return undefined;
    blocks.push(block);
  }
  return blocks;
}

function runsOfText(lines: readonly Line[]): Line[][] {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (/[^ \t]/.test(line.text)) runs.at(-1)?.push(line);
    else runs.push([]);
  }
  return runs.filter((run) => run.length > 0);
}

function spanOf(lines: readonly Line[]): Range {
  return [lines[0]?.range[0] ?? 0, lines.at(-1)?.range[1] ?? 0];
}

function readParagraph(text: string, lines: readonly Line[]): Block | undefined {
  if (!lines.every((line) => PROSE.test(line.text))) return undefined;
  return new ParagraphNode(text, spanOf(lines));
}

function readTable(text: string, lines: readonly Line[]): Block | undefined {
  const [head, delimiter, ...rows] = lines;
  if (!head || !delimiter || !DELIMITER_ROW.test(delimiter.text)) return undefined;
  if (!lines.every((line) => /^\|.*[^\s|]/.test(line.text))) return undefined;
  const width = ({ range }: Line) => tableRow(text, range, Infinity).cells.length;
  if (width(head) !== width(delimiter)) return undefined;
  const ranges = rows.map((row) => row.range);
  return table(text, spanOf(lines), head.range, ranges);
}

function readList(text: string, lines: readonly Line[]): Block | undefined {
  const drafts: { start: number; marker: string; end: number }[] = [];
  for (const line of lines) {
    const [prefix = "", marker] = ITEM.exec(line.text) ?? [];
    const current = drafts.at(-1);
    const content = marker ? line.text.slice(prefix.length) : line.text.replace(/^ +/, "");
    if (!PROSE.test(content)) return undefined;
    if (marker && current && marker.at(-1) !== current.marker.at(-1)) return undefined;
    if (marker) drafts.push({ start: line.range[0], marker, end: line.range[1] });
    else if (current) current.end = line.range[1];
  }
  const items = drafts.map(({ start, marker, end }): ListItem => {
    const paragraph = new ParagraphNode(text, [start + marker.length + 1, end]);
    return new ListItemNode(start, marker, [paragraph]);
  });
  return { type: "List", range: [spanOf(lines)[0], items.at(-1)?.range[1] ?? 0], items };
}
