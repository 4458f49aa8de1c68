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

/**
 * The first old entry that is not where it was, and what stands there now.
 * An entry that `mayChange` may be corrected in its place, or removed.
 */
export function firstOutOfPlace<Entry>(
  before: readonly Entry[],
  after: readonly Entry[],
  { wordingOf, mayChange }: { wordingOf: Wording<Entry>; mayChange?: (entry: Entry) => boolean },
): { expected: Entry; found: Entry | undefined } | undefined {
  const wordings = after.map(wordingOf);
  let [at, room] = [0, 0];
  for (const expected of before) {
    if (mayChange?.(expected)) {
      room++;
      continue;
    }
    const wording = wordingOf(expected);
    for (; room > 0 && wordings[at] !== wording; room--) at++;
    if (wordings[at] !== wording) return { expected, found: after[at] };
    [at, room] = [at + 1, 0];
  }
  return undefined;
}
