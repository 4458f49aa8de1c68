// Keeps the columns of a table lined up as a formatter would leave them.
import { SourceCode, widthOf } from "#kernel";
import type { TextEdit } from "#kernel";
import { blocksNear, parseMarkdown } from "./document.ts";
import type { Table } from "./nodes.ts";

/** Aligns each table that is new, or that has changed and was aligned before. */
export function alignTables(after: SourceCode, before = new SourceCode("")): TextEdit[] {
  const headerOf = ({ header }: Table) => header.cells.map(({ raw }) => raw).join("|");
  const isChanged = (table: Table) => !before.text.includes(`${after.getText(table)}\n\n`);
  const isLoose = (table: Table) => aligned(before, table) !== before.getText(table);
  const changed = tablesIn(after).filter(isChanged);
  const loose = new Set(changed.length > 0 ? tablesIn(before).filter(isLoose).map(headerOf) : []);
  return changed.flatMap((table) => {
    const text = loose.has(headerOf(table)) ? undefined : aligned(after, table);
    return text === undefined || text === after.getText(table) ? [] : { range: table.range, text };
  });
}

/** Those that are in no list or quote. */
function tablesIn(source: SourceCode): Table[] {
  if (!source.text.includes("\n|")) return [];
  const blocks = blocksNear(/\n\|/, source, parseMarkdown(source));
  return blocks.filter((block) => block.type === "Table");
}

/** Undefined where the lines are not simply a header, its rule, and rows with a cell for each column. */
function aligned(source: SourceCode, table: Table): string | undefined {
  const rows = [table.header, ...table.rows].map(({ cells }) =>
    cells.map((cell) => source.getText(cell)),
  );
  const lines = source.getText(table).split("\n");
  const marks = lines[1]?.match(/:?-+:?/g) ?? [];
  const isRegular =
    lines.length === rows.length + 1 && rows.every(({ length }) => length === marks.length);
  if (!isRegular || !lines.every((line) => line.startsWith("|"))) return undefined;

  const columns = marks.map((mark, index) => ({
    mark,
    width: rows.reduce((widest, cells) => Math.max(widest, widthOf(cells[index] ?? "")), 3),
  }));
  const lineOf = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const rule = columns.map(
    ({ mark, width }) => `${mark.charAt(0)}${"-".repeat(width - 2)}${mark.slice(-1)}`,
  );
  const padded = rows.map((cells) =>
    lineOf(columns.map((column, index) => pad(cells[index] ?? "", column))),
  );
  return padded.toSpliced(1, 0, lineOf(rule)).join("\n");
}

function pad(text: string, { mark, width }: { mark: string; width: number }): string {
  const spare = width - widthOf(text);
  const share = mark.endsWith(":") ? (mark.startsWith(":") ? 0.5 : 1) : 0;
  const left = Math.floor(spare * share);
  return " ".repeat(left) + text + " ".repeat(spare - left);
}
