// What `planlint merge` joins in a plan: the rows that changed, the log, and then the new rows.
import { joinLog, quote, Refusal } from "planlint/authoring";
import type { Document, Join, Sides, TextEdit } from "planlint/authoring";
import { wordingOf } from "planlint/markdown";
import { isSame, keyOf } from "./choices.ts";
import type { LogEntry } from "./log-entry.ts";
import { freshEntries, keysIn, planOf, threadOf } from "./plan.ts";

const SIDES = ["base", "first", "second"] as const;

type Row = NonNullable<ReturnType<typeof rowOf>>;

const joinChangedRows: Join = (sides) => {
  const edits: Record<keyof Sides, TextEdit[]> = { base: [], first: [], second: [] };
  const [ofFirst, ofSecond] = [decidedIn(sides, "first"), decidedIn(sides, "second")];
  for (const id of keysIn(sides.base, sides.first, sides.second)) {
    const [base, first, second] = SIDES.map((side) => rowOf(sides[side], id));
    const isBoth = ofFirst.has(id) && ofSecond.has(id);
    const isOneSided = base?.cells === first?.cells || base?.cells === second?.cells;
    const agree = first?.cells === second?.cells || (first && second && saysSame(first, second));
    if (!agree && (isBoth || !isOneSided)) throw disagreement(first, second, base);

    // The entries of the second side come last, so where both have spoken, its row is the latest.
    const wanted = second?.cells === base?.cells && !isBoth ? first : second;
    for (const side of SIDES) {
      const own = rowOf(sides[side], id);
      if (!own || own.cells === wanted?.cells) continue;
      edits[side].push(wanted ? { range: own.row.range, text: wanted.text } : own.removal);
    }
  }
  return edits;
};

const joinEntries: Join = (sides) =>
  joinLog(sides, { entriesOf: withNotes, wordingOf })?.edits ?? {};

const joinNewRows: Join = (sides) => {
  const entriesOf = (document: Document) => planOf(document).register.rows;
  return joinLog(sides, { entriesOf, wordingOf: ({ id }) => keyOf(id) })?.edits ?? {};
};

export const joins = [joinChangedRows, joinEntries, joinNewRows];

/** The decisions for which only this side has a new entry. */
function decidedIn(sides: Sides, side: "first" | "second"): Set<string> {
  const added = freshEntries(sides.base, sides[side]);
  const own = freshEntries(sides[side === "first" ? "second" : "first"], sides[side]);
  return new Set([...own].filter((entry) => added.has(entry)).map(({ id }) => keyOf(id)));
}

/** A decision's row in one version. Its `cells` have no padding. */
function rowOf(document: Document | undefined, id: string) {
  const row = document && threadOf(document, id)?.row;
  if (!row) return undefined;
  const [text, removal] = [document.sourceCode.getText(row), document.sourceCode.removeLine(row)];
  return { row, text, removal, cells: text.replace(/\s+/g, "") };
}

/** Whether two rows differ only in who spoke last, and when. */
function saysSame(a: Row, b: Row): boolean {
  const rest = ({ row: { cells }, cells: all }: Row) =>
    [cells.updated, cells.editor, cells.choice].reduce(
      (text, { raw }) => text.replace(`|${raw.replace(/\s+/g, "")}`, "|"),
      all,
    );
  return isSame(a.row.choice, b.row.choice) && rest(a) === rest(b);
}

function disagreement(...[first, second, base]: (Row | undefined)[]): Refusal {
  const id = (first ?? second ?? base)?.row.id ?? "";
  const [one, other] = [first, second].map((side) => (side ? quote(side.row.choice) : "no row"));
  return new Refusal(
    one === other
      ? `Each side has changed the row of ${id}.`
      : `The sides disagree on ${id}: one has ${one ?? ""}, and the other ${other ?? ""}.`,
    `Keep every entry of both logs, and one row for ${id}. Then log the outcome with the decide or confirm command.`,
  );
}

/** The last entry takes the rest of its list with it, which holds the notes below it. */
function withNotes(document: Document): LogEntry[] {
  const { entries, lastBlock } = planOf(document);
  const last = entries.at(-1);
  if (!last || !lastBlock) return [];
  return entries.with(-1, { ...last, range: [last.range[0], lastBlock.range[1]] });
}
