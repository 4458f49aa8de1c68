import { count, quote, takerFrom } from "#kernel";
import type { ChangeContext, Document, Line, Node, Problem } from "#kernel";

// Compares two versions of a log, in any format.

/** Gives the same text for two entries that say the same. */
type Wording<Entry> = (entry: Entry) => string;

/** The entries of `after` that `before` did not have. Swapped, it gives those that were lost. */
export function newEntries<Entry>(
  before: readonly Entry[],
  after: readonly Entry[],
  wordingOf: Wording<Entry>,
): Entry[] {
  const take = takerFrom(before.map(wordingOf));
  return after.filter((entry) => !take(wordingOf(entry)));
}

interface Comparing<Entry> {
  readonly wordingOf: Wording<Entry>;
  /** Such an entry may be corrected in its place, or removed. */
  readonly mayChange?: (entry: Entry) => boolean;
  /** The entries of each version in the context's `merged`. They may stand between the old ones. */
  readonly merged?: readonly (readonly Entry[])[];
}

/** The first old entry that is not where it was, and what stands there now. */
export function firstOutOfPlace<Entry>(
  before: readonly Entry[],
  after: readonly Entry[],
  { wordingOf, mayChange, merged = [] }: Comparing<Entry>,
): { expected: Entry; found: Entry | undefined } | undefined {
  const wordings = after.map(wordingOf);
  const search = (mayIntervene: ReadonlySet<string>, mayMove: ReadonlySet<string>) => {
    let [at, room] = [0, 0];
    for (const expected of before) {
      if (mayChange?.(expected)) {
        room++;
        continue;
      }
      const wording = wordingOf(expected);
      if (mayMove.has(wording) && wordings.includes(wording)) continue;
      for (; at < after.length && wordings[at] !== wording; at++) {
        if (!mayIntervene.has(wordings[at] ?? "") && room-- <= 0) break;
      }
      if (wordings[at] !== wording) return { expected, found: after[at] };
      [at, room] = [at + 1, 0];
    }
    return undefined;
  };

  const strictly = search(new Set(), new Set());
  if (!strictly || merged.length === 0) return strictly;
  const own = before.map(wordingOf);
  const versions = merged.map((entries) => entries.map(wordingOf));
  // Two people may have joined the same entries in two orders. Then only the base's order binds.
  const isBase = versions[0]?.join() === own.join();
  const disputed = isBase ? [] : versions.flatMap((other) => orderedOtherwise(own, other));
  const moved = search(new Set(versions.flat()), new Set(disputed));
  return moved && { ...moved, found: moved.found ?? strictly.found };
}

/** The entries that both have, and in different places among those. */
function orderedOtherwise(own: readonly string[], other: readonly string[]): string[] {
  const [mine, theirs] = [new Set(own), new Set(other)];
  const common = [...theirs].filter((wording) => mine.has(wording));
  return [...mine].filter((each) => theirs.has(each)).filter((each, at) => each !== common[at]);
}

/** How a protocol reads a log, and speaks of it. */
export interface Log<Entry extends Line> {
  readonly entriesOf: (document: Document) => readonly Entry[];
  readonly wordingOf: Wording<Entry>;
  /** Such an entry may be corrected in its place, or removed. */
  readonly mayChange?: (entry: Entry, document: Document) => boolean;
  /** Where a lost entry is reported, if no new one stands for it. */
  readonly headingOf?: (document: Document) => Node | undefined;
  /** What messages call the document, one entry and several. */
  readonly nouns?: Partial<typeof NOUNS>;
  /** The title of its section, where a document may have several logs. */
  readonly title?: string;
}

const NOUNS = { document: "document", entry: "log entry", entries: "log entries" };

/** What is wrong with a change that did more to a log than add to it. */
export function appendOnlyProblem<Entry extends Line>(
  { before, after, merged }: Pick<ChangeContext, "before" | "after" | "merged">,
  log: Log<Entry>,
): Pick<Problem, "node" | "message"> | undefined {
  if (!before) return undefined;
  const { entriesOf, wordingOf, title } = log;
  const nouns = { ...NOUNS, ...log.nouns };
  const old = entriesOf(before);
  const mayChange = (entry: Entry) => log.mayChange?.(entry, before) === true;
  if (!after) {
    const { length } = old.filter((entry) => !mayChange(entry));
    const message = `The ${nouns.document} was deleted, and with it ${count(length, nouns.entry, nouns.entries)}.`;
    return length > 0 ? { message } : undefined;
  }

  const now = entriesOf(after);
  const nameOf = ({ text }: Entry) =>
    `${title ? `In ${quote(title)}, the entry` : `The ${nouns.entry}`} ${quote(text)}`;
  const [lost, ...others] = newEntries(now, old, wordingOf).filter((entry) => !mayChange(entry));
  if (lost) {
    const node = newEntries(old, now, wordingOf)[0] ?? log.headingOf?.(after);
    const verb = others.length > 0 ? `and ${others.length} more were` : "was";
    return { node, message: `${nameOf(lost)} ${verb} changed or removed.` };
  }
  const moved = firstOutOfPlace(old, now, { wordingOf, mayChange, merged: merged.map(entriesOf) });
  if (!moved) return undefined;
  const { found, expected } = moved;
  return { node: found, message: `${nameOf(found ?? expected)} is out of its place.` };
}
