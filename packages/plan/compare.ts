// The one comparison: which item of an earlier version is which item of a later one.
import { groupBy, memoize } from "#kernel";
import type { Item } from "#kernel";

/** What the comparison needs to know of an item. */
export interface Comparable {
  /** One that only gives the item's place, such as `box-3`, says nothing of which item it is. */
  readonly id: string | undefined;
  readonly title: string;
  readonly parent?: Comparable | undefined;
}

/** Titles that share this much of their words are one title, reworded. */
export const SIMILAR = 0.6;
/** Past this many candidate pairs, a reworded item is followed only by its ID. */
const MAX_PAIRS = 250_000;

/**
 * For each later item that continues an earlier one, that one. Words count first, and IDs second.
 * With `sure`, whatever is in doubt stays unpaired. By default, the likeliest reading is taken.
 */
export function pairItems<Old extends Comparable, Now extends Comparable>(
  before: readonly Old[],
  after: readonly Now[],
  { sure = false } = {},
): Map<Now, Old> {
  const pairs = new Map<Comparable, Old>();
  const left = new Set(before);
  const numbers = new Map<Comparable, number>(before.map((item, index) => [item, index]));
  /** The same for two items whose parents are paired. */
  const placeOf = ({ parent }: Comparable) =>
    parent ? (numbers.get(pairs.get(parent) ?? parent) ?? "new") : "top";
  const join = (now: Now, old: Old) => left.delete(old) && pairs.set(now, old);

  function pairBy(
    among: readonly Now[],
    keyOf: (item: Comparable) => string | undefined,
    allows?: (old: Old, now: Now) => boolean,
  ) {
    const olds = groupBy(left, keyOf);
    const unpaired = among.filter((item) => !pairs.has(item));
    for (const [key, nows] of groupBy(unpaired, keyOf)) {
      const candidates = olds.get(key) ?? [];
      // Of several with the same words, nothing tells which one was added or removed.
      if (sure && candidates.length !== nows.length) continue;
      for (const [index, now] of nows.entries()) {
        const old = candidates[index];
        if (old && allows?.(old, now) !== false) join(now, old);
      }
    }
  }

  const byId = (item: Comparable) => (hasId(item) ? item.id?.toLowerCase() : undefined);
  const isSimilar = (old: Old, now: Now) => similarity(old, now) >= SIMILAR;
  // Parents come first, since steps such as "Write tests" are told apart only by them.
  for (const [, level] of [...groupBy(after, depthOf)].sort(([a], [b]) => a - b)) {
    pairBy(level, (item) => `${placeOf(item)} ${byId(item) ?? ""} ${titleKeyOf(item)}`);
    pairBy(level, (item) => byId(item) && `${byId(item) ?? ""} ${titleKeyOf(item)}`);
    pairBy(level, (item) => `${placeOf(item)} ${titleKeyOf(item)}`);
    pairBy(level, (item) => (hasId(item) || !sure ? titleKeyOf(item) : undefined));
    if (sure) pairBy(level, byId, isSimilar);
  }
  if (sure) return pairs as Map<Now, Old>;

  const rest = after.filter((item) => !pairs.has(item));
  const scored = (rest.length * left.size > MAX_PAIRS ? [] : rest).flatMap((now) =>
    [...left].flatMap((old) => {
      const score = similarity(old, now);
      const isSameId = hasId(old) && byId(old) === byId(now);
      return score >= SIMILAR ? { old, now, score: score + (isSameId ? 0.15 : 0) } : [];
    }),
  );
  for (const { old, now } of scored.sort((a, b) => b.score - a.score))
    if (!pairs.has(now)) join(now, old);
  pairBy(after, byId);
  return pairs as Map<Now, Old>;
}

export function hasId({ id = "" }: Pick<Comparable, "id">): boolean {
  return id !== "" && !id.startsWith("box-");
}

/** From 0 to 1. A text that only gains a note is still close to what it was. */
export function similarity(before: Comparable, after: Comparable): number {
  const [old, now] = [wordsOf(before), wordsOf(after)];
  const shared = [...old].filter((word) => now.has(word)).length;
  const dice = (2 * shared) / (old.size + now.size || 1);
  return shared === old.size && shared > 1 ? Math.max(dice, SIMILAR) : dice;
}

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. A path is one word. */
const WORD = /[\u3040-\u30ff\u4e00-\u9fff]|[^\s!-/:-@[-^`{-~\u2000-\u9fff]+(?:[-./]\w+)*/g;

/** What any two tasks may share: small words, tags and cited IDs. */
const FILLER =
  /^(?:an?|and|at|by|depends|for|from|in|is|it|of|on|or|p|that|the|to|with|[a-z]{0,3}-?\d+(?:\.\d+)*)$/;

export function wordsIn(text: string): Set<string> {
  const all = text.toLowerCase().match(WORD) ?? [];
  const telling = all.filter((word) => !FILLER.test(word));
  return new Set(telling.length > 0 ? telling : all);
}

export const wordsOf = memoize(({ title }: Comparable) => wordsIn(title));

/** The same for two titles that differ only in case, spacing and emphasis. */
export const titleKeyOf = memoize(({ title }: Comparable) =>
  title.toLowerCase().replace(/[\s*_`]+/g, ""),
);

function depthOf({ parent }: Comparable): number {
  return parent ? depthOf(parent) + 1 : 0;
}

/** The tasks of one document that were not done before. One that was renumbered or reworded is the same task. */
export function newlyDone(before: readonly Item[], after: readonly Item[]): Item[] {
  const pairs = pairItems(before, after);
  return after.filter((task) => task.done && !pairs.get(task)?.done);
}
