import type { Node, Range } from "#kernel";
import type { Block, Phrase, Table, TableRow } from "../nodes.ts";
import { LazyPhrase } from "./blocks.ts";

export function table(text: string, range: Range, head: Node, below: readonly Node[]): Table {
  const header = tableRow(text, head, Infinity);
  const rows = below.map((row) => tableRow(text, row, header.cells.length));
  return { type: "Table", range: [range[0], rows.at(-1)?.range[1] ?? range[1]], header, rows };
}

function tableRow(text: string, { range: [start, end] }: Node, columns: number): TableRow {
  const line = text.slice(start, end).trimEnd();
  let cells = split(line, start, /\\.|\|/g);
  // People leave the pipes of a command unescaped. Where that explains a surplus, they meant it.
  if (cells.length > columns) cells = split(line, start, /\\.|`[^`]*`|\|/g);
  return { range: [start, start + line.length], cells };
}

function split(line: string, offset: number, tokens: RegExp): Phrase[] {
  const cells: Phrase[] = [];
  let from = line.startsWith("|") ? 1 : 0;
  const cut = (to: number) => {
    const padded = line.slice(from, to);
    const raw = padded.trim();
    const start = offset + from + (raw ? padded.indexOf(raw) : Math.min(1, padded.length));
    cells.push(new LazyPhrase([start, start + raw.length], raw.replaceAll("\\|", "|")));
    from = to + 1;
  };
  tokens.lastIndex = from;
  for (let token = tokens.exec(line); token; token = tokens.exec(line)) {
    if (token[0] === "|") cut(token.index);
  }
  if (from < line.length) cut(line.length);
  return cells;
}

/**
 * A blank line or a comment ends a table, and leaves the rows below it as a paragraph.
 * Their author meant them as rows, and to pass over them would hide their faults.
 */
export function rejoinRows(text: string, blocks: readonly Block[]): Block[] {
  const joined: Block[] = [];
  let open: { range: Range; header: TableRow; rows: TableRow[] } | undefined;
  for (const block of blocks) {
    if (open && block.type === "Paragraph" && !/^[^|]/m.test(block.raw)) {
      const columns = open.header.cells.length;
      for (const line of block.lines) open.rows.push(tableRow(text, line, columns));
      open.range = [open.range[0], block.range[1]];
    } else if (block.type === "Table") {
      const copy = { ...block, rows: [...block.rows] };
      joined.push(copy);
      open = copy;
    } else {
      joined.push(block);
      if (block.type !== "Html") open = undefined;
    }
  }
  return joined;
}
