// Compares two versions of a log, in any format.

interface Worded {
  /** Equal for two entries that say the same. */
  readonly wording: string;
}

/** The entries of `after` that `before` did not have. Swapped, it gives those that were lost. */
export function newEntries<Entry extends Worded>(
  before: readonly Worded[],
  after: readonly Entry[],
) {
  const left = new Map<string, number>();
  for (const { wording } of before) left.set(wording, (left.get(wording) ?? 0) + 1);
  return after.filter(({ wording }) => {
    const copies = left.get(wording) ?? 0;
    left.set(wording, copies - 1);
    return copies <= 0;
  });
}

/**
 * The first old entry that is not where it was, and what stands there now.
 * @param mayChange Whether an entry may be corrected in its place, or removed.
 */
export function firstOutOfPlace<Old extends Worded, New extends Worded>(
  before: readonly Old[],
  after: readonly New[],
  mayChange: (entry: Old) => boolean = () => false,
): { expected: Old; found: New | undefined } | undefined {
  let [at, room] = [0, 0];
  for (const expected of before) {
    if (mayChange(expected)) {
      room++;
      continue;
    }
    for (; room > 0 && after[at]?.wording !== expected.wording; room--) at++;
    if (after[at]?.wording !== expected.wording) return { expected, found: after[at] };
    [at, room] = [at + 1, 0];
  }
  return undefined;
}
