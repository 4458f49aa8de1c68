// Joins the entries that two branches have added to one log.
import type { Document, Line, Node, Sides, TextEdit } from "#kernel";

interface Reading<Entry> {
  /** The last entry's range must cover all that belongs to it. The others reach to the next. */
  readonly entriesOf: (document: Document) => readonly Entry[];
  readonly wordingOf: (entry: Entry) => string;
  /** What goes between two entries where the log does not show it. By default, a line end. */
  readonly gap?: (text: string) => string;
  /** An entry belongs to the nearest one above it with a lower level. By default, its indentation. */
  readonly levelOf?: (text: string) => number;
  /** Whether two people could each write it, as "Tests pass". An entry with a time and a name is unique. */
  readonly mayRecur?: (entry: Entry) => boolean;
}

/** An entry's whole lines, with any notes below it. */
interface Piece<Entry = unknown> extends Line {
  readonly entry: Entry;
  /** Its wording, and how many like it came before. */
  readonly key: string;
  /** The line ends before it. */
  readonly gap: string;
  readonly level: number;
}

/**
 * The edits that give every version the same log, and the entries of that log.
 * Undefined where a side did more than add entries, or nothing needs joining.
 */
export function joinLog<Entry extends Node>(sides: Sides, reading: Reading<Entry>) {
  const piecesIn = (document: Document | undefined) =>
    document ? piecesOf(document, reading) : [];
  const [base, first, second] = [sides.base, sides.first, sides.second].map(piecesIn);
  if (!base || !first?.length || !second?.length) return undefined;
  const [inBase, inFirst, inSecond] = [keysOf(base), keysOf(first), keysOf(second)];
  // Where the first side has moved an entry, Git has taken it out of the second already.
  if (base.some(({ key }, at) => first[at]?.key === key && !inSecond.has(key))) return undefined;

  const firstDifference = base.findIndex(
    ({ key }, at) => key !== first[at]?.key || key !== second[at]?.key,
  );
  const shared = first.slice(0, firstDifference === -1 ? base.length : firstDifference);
  // The commit of a cherry-pick comes without the entries of the commits before it.
  const added = second
    .slice(shared.length)
    .filter(({ key }) => inFirst.has(key) || !inBase.has(key));
  const own = first.slice(shared.length);
  const isNew = ({ key }: Piece<Entry>) => !inBase.has(key);
  const copied = copiedBetween(own.filter(isNew), added.filter(isNew));
  const isShared = ({ key, entry }: Piece<Entry>) =>
    inBase.has(key) || copied.has(key) || reading.mayRecur?.(entry) !== true;
  const tail = interleave(own, added, isShared);
  if (!tail?.length) return undefined;

  const edit = (pieces: readonly Piece<Entry>[]) => withTail(pieces, shared.length, tail);
  return {
    edits: { base: edit(base), first: edit(first), second: edit(second) },
    entries: [...shared, ...tail].map(({ entry }) => entry),
  };
}

/** Undefined where two entries share a line. */
function piecesOf<Entry extends Node>(document: Document, reading: Reading<Entry>) {
  const { sourceCode } = document;
  const entries = reading.entriesOf(document);
  const starts = entries.map(({ range }) => sourceCode.lineAt(range[0]).range[0]);
  if (entries.some(({ range }, at) => (starts[at + 1] ?? Infinity) < range[1])) return undefined;

  const seen = new Map<string, number>();
  let previousEnd: number | undefined;
  return entries.map((entry, index): Piece<Entry> => {
    const [start = 0, next = entry.range[1]] = starts.slice(index, index + 2);
    const last = start + sourceCode.text.slice(start, next).trimEnd().length;
    const range = [start, sourceCode.lineAt(last).range[1]] as const;
    const text = sourceCode.text.slice(...range);
    const gap = previousEnd ? sourceCode.text.slice(previousEnd, start) : reading.gap?.(text);
    previousEnd = range[1];
    const wording = reading.wordingOf(entry);
    const copies = (seen.get(wording) ?? 0) + 1;
    seen.set(wording, copies);
    const level = reading.levelOf?.(text) ?? text.search(/\S/);
    return { entry, range, text, level, gap: gap ?? "\n", key: `${copies} ${wording}` };
  });
}

/** Each side in its own order. Undefined where an entry that both have is written in two ways. */
function interleave<Entry>(
  first: readonly Piece<Entry>[],
  second: readonly Piece<Entry>[],
  isShared: (piece: Piece<Entry>) => boolean,
) {
  const places = new Map(first.map(({ key }, index) => [key, index]));
  const runs: Piece<Entry>[][] = [];
  let [taken, waiting] = [0, [] as Piece<Entry>[]];
  const takeUpTo = (end: number) => {
    runs.push(deepestFirst(first.slice(taken, end), waiting));
    [taken, waiting] = [end, []];
  };
  for (const piece of second) {
    const place = isShared(piece) ? places.get(piece.key) : undefined;
    const twin = first[place ?? -1];
    if (place === undefined || !twin) waiting.push(piece);
    else if (wordsOf(twin) !== wordsOf(piece)) return undefined;
    else if (place >= taken) {
      takeUpTo(place);
      runs.push([twin]);
      taken++;
    }
  }
  takeUpTo(first.length);
  return runs.flat();
}

/** The new entries of one side that the other has too, from the start, as after a squash. */
function copiedBetween(...sides: [readonly Piece[], readonly Piece[]]) {
  const copied = sides.flatMap((own, index) => {
    const other = keysOf(sides[1 - index] ?? []);
    const end = own.findIndex(({ key }) => !other.has(key));
    if (end === -1) return own;
    // An item whose sub-items differ is not the same entry. A heading may well be shared.
    const start = own.findLastIndex(({ level }, at) => at <= end && level <= 0);
    return own.slice(0, Math.max(0, start));
  });
  return keysOf(copied);
}

/** What a side adds below an old item or heading stays there, ahead of the other side's new ones. */
export function deepestFirst<Part extends { readonly level: number }>(
  ...sides: (readonly Part[])[]
): Part[] {
  const placed = sides.flatMap((pieces) => {
    let lowest = Infinity;
    return pieces.map((piece) => ({ piece, lowest: (lowest = Math.min(lowest, piece.level)) }));
  });
  return placed.sort((a, b) => b.lowest - a.lowest).map(({ piece }) => piece);
}

/** The edit that puts `tail` in place of whatever follows the shared entries. */
function withTail(pieces: readonly Piece[], shared: number, tail: readonly Piece[]): TextEdit[] {
  const [top, last] = [pieces[0], pieces.at(-1)];
  if (!top || !last) return [];
  const kept = pieces[shared - 1];
  const text = tail.map(({ gap, text: own }, at) => (at > 0 || kept ? gap : "") + own).join("");
  return [{ range: [kept?.range[1] ?? top.range[0], last.range[1]], text }];
}

function keysOf(pieces: readonly Piece[]): Set<string> {
  return new Set(pieces.map(({ key }) => key));
}

/** Without what a formatter changes: spacing, emphasis, the marker of a list item, and the rule of a table. */
function wordsOf({ text }: Line): string {
  return text.replace(/^\s*(?:[-*+]|\d+[.)])/, "").replace(/[\s*_\\]|-{3,}/g, "");
}
