import type { PartEntry } from "#kernel";

// Compares two versions of a log, in any format.

/** Gives the same text for two entries that say the same. */
type Wording<Entry> = (entry: Entry) => string;

/** The entries of `after` that `before` did not have. Swapped, it gives those that were lost. */
export function newEntries<Entry>(
  before: readonly Entry[],
  after: readonly Entry[],
  wordingOf: Wording<Entry>,
): Entry[] {
  const left = new Map<string, number>();
  for (const wording of before.map(wordingOf)) left.set(wording, (left.get(wording) ?? 0) + 1);
  return after.filter((entry) => {
    const wording = wordingOf(entry);
    const copies = left.get(wording) ?? 0;
    left.set(wording, copies - 1);
    return copies <= 0;
  });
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

/** What a change has done to the entries that a log had. It may only have added to them. */
export function logChanges<Entry>(
  before: readonly Entry[],
  after: readonly Entry[],
  comparing: Comparing<Entry>,
) {
  const fresh = newEntries(before, after, comparing.wordingOf);
  const gone = newEntries(after, before, comparing.wordingOf);
  const lost = gone.filter((entry) => !comparing.mayChange?.(entry));
  return { lost, fresh, moved: firstOutOfPlace(before, after, comparing) };
}

export function splitIntoLines(entries: readonly PartEntry[]): PartEntry[] {
  return entries.flatMap((each) => each.lines?.() ?? each);
}

export function wordingOf({ wording }: PartEntry): string {
  return wording;
}
