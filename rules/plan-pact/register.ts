import { saysNone } from "planlint/authoring";
import type { Document, Node } from "planlint/authoring";
import { blocksIn, plainText, sectionsOf, titleKey } from "planlint/markdown";
import type { Phrase, Table, TableRow } from "planlint/markdown";
import { escapePathMarks } from "./choices.ts";

export const REGISTER = "Decision Register";

export const COLUMNS = {
  id: "ID",
  choice: "Current Choice",
  flips: "Flip Count",
  status: "Status",
  editor: "Last Editor",
  updated: "Last Updated",
} as const;
export const HEADER = `| ${Object.values(COLUMNS).join(" | ")} |`;
export type Column = keyof typeof COLUMNS;

export const DECISION_STATES = ["OPEN", "DISPUTED", "LOCKED"] as const;
export type DecisionState = (typeof DECISION_STATES)[number];

/** A row of the Decision Register. */
export interface Decision extends Node {
  readonly id: string;
  readonly choice: string;
  /** Undefined where the cell holds no whole number. */
  readonly flips: number | undefined;
  /** Undefined where the cell holds no known status. */
  readonly status: DecisionState | undefined;
  readonly cells: Readonly<Record<Column, Phrase>>;
}

export const ALL_COLUMNS = Object.keys(COLUMNS) as Column[];
const COLUMN_BY_KEY = new Map(ALL_COLUMNS.map((column) => [titleKey(COLUMNS[column]), column]));

const PLACEHOLDER =
  /^\W*(?:tbd|no(?:ne|thing)? (?!of ).*\b(?:yet|so far|logged|recorded|registered|tracked|made))\W*$/i;

/** Words such as "None yet" that stand for an empty register or log. */
export function saysEmpty(text: string): boolean {
  return saysNone(text, ["decision", "entry", "log entry", "change"]) || PLACEHOLDER.test(text);
}

/** The register is `whole` where its `rows` are all that the author meant to register. */
export function readRegister(document: Document) {
  const section = sectionsOf(document).get(REGISTER);
  const blocks = blocksIn(section);
  const all = blocks.filter((block) => block.type === "Table").map(readHeader);
  // Beside the register itself, a table that shares few of its columns is a legend.
  const likely = all.filter(({ missing }) => missing.length <= 3);
  const tables = likely.length > 0 ? likely : all.slice(0, 1);

  const rows: Decision[] = [];
  // These lack some of the six cells, and so cannot be read.
  const shortRows: TableRow[] = [];
  for (const { table, layout } of tables.filter(({ missing }) => missing.length === 0)) {
    for (const row of table.rows.filter(hasContent)) {
      const decision = readRow(row, layout);
      if (decision) rows.push(decision);
      else shortRows.push(row);
    }
  }

  // Something that stands in place of a table, such as a list of decisions.
  const nonTable = blocks.find((block) =>
    block.type === "List"
      ? tables.length === 0 && !block.items.every((item) => saysEmpty(item.text))
      : block.type === "Paragraph" && /^\|.*\|/m.test(block.raw),
  );
  const isReadable = shortRows.length === 0 && tables.every(({ missing }) => missing.length === 0);
  return { rows, tables, shortRows, nonTable, whole: Boolean(section) && !nonTable && isReadable };
}

/** The `layout` says what each column holds, from left to right; undefined for a team's extra column. */
function readHeader(table: Table) {
  const layout = table.header.cells.map((cell) => COLUMN_BY_KEY.get(titleKey(cell.text)));
  return { table, layout, missing: ALL_COLUMNS.filter((column) => !layout.includes(column)) };
}

function hasContent({ cells }: TableRow): boolean {
  const filled = cells.filter(({ text }) => !/^[-–—]*$/.test(text));
  return filled.length > 1 || filled.some(({ text }) => !saysEmpty(text));
}

function readRow({ range, cells: all }: TableRow, layout: readonly (Column | undefined)[]) {
  const [id, choice, flips, status, editor, updated] = ALL_COLUMNS.map(
    (column) => all[layout.indexOf(column)],
  );
  if (!id || !choice || !flips || !status || !editor || !updated) return undefined;
  const state = status.text.replace(/[^\p{L}]+/gu, "").toUpperCase();
  const escaped = escapePathMarks(choice.raw);
  return {
    range,
    id: id.text,
    choice: escaped === choice.raw ? choice.text : plainText(escaped),
    flips: /^\d+$/.test(flips.text) ? Number(flips.text) : undefined,
    status: DECISION_STATES.find((known) => known === state),
    cells: { id, choice, flips, status, editor, updated },
  };
}
