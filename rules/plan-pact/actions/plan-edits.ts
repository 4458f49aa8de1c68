// The smallest edits that add to the register and the log, in the style that each already has.
import type { Document, Node, TextEdit } from "planlint/authoring";
import { blocksIn, escapeCell, sectionsOf } from "planlint/markdown";
import { LOG } from "../log.ts";
import { planOf } from "../plan.ts";
import { ALL_COLUMNS, REGISTER } from "../register.ts";
import type { Column, Decision } from "../register.ts";
import { REGISTER_HEAD } from "../templates.ts";

type Cells = Readonly<Record<Column, string>>;

export function appendEntry(document: Document, entry: string): TextEdit {
  const section = sectionsOf(document).get(LOG);
  const { lastBlock } = planOf(document);
  const holder = lastBlock ?? blocksIn(section).at(-1);
  if (!holder) return below(document, section?.parts.at(-1), `\n- ${entry}`);

  const item = holder.type === "List" ? holder.items.at(-1) : undefined;
  if (item) {
    const indent = " ".repeat(document.sourceCode.locate(item.range[0]).column - 1);
    const marker = item.marker.replace(/\d+/, (number) => String(Number(number) + 1));
    return below(document, holder, `${indent}${marker} ${entry}`);
  }
  return below(document, holder, lastBlock?.type === "Paragraph" ? entry : `\n- ${entry}`);
}

/** Adds a row where there is none. With no cells, it takes the row out. */
export function setRow(document: Document, row?: Decision, cells?: Cells): TextEdit[] {
  if (!row) return cells ? [addRow(document, cells)] : [];
  if (!cells) return [document.sourceCode.removeLine(row)];
  const textIn = (column: Column) => (column === "choice" ? row.choice : row.cells[column].text);
  const stale = ALL_COLUMNS.filter((column) => textIn(column) !== cells[column]);
  return stale.map((each) => ({ range: row.cells[each].range, text: escapeCell(cells[each]) }));
}

function addRow(document: Document, cells: Cells): TextEdit {
  const last = planOf(document).register.tables.at(-1);
  const layout = last?.layout ?? ALL_COLUMNS;
  const row = `| ${layout.map((column) => (column ? escapeCell(cells[column]) : "")).join(" | ")} |`;
  if (last) return below(document, last.table, row);
  const heading = sectionsOf(document).get(REGISTER)?.heading;
  return below(document, heading?.blocks.at(-1) ?? heading, `\n${REGISTER_HEAD}\n${row}`);
}

function below({ sourceCode }: Document, node: Node | undefined, text: string): TextEdit {
  return sourceCode.insertLineBelow(node ?? { range: [0, sourceCode.text.length] }, text);
}
