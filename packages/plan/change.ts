import { groupBy, memoize } from "#kernel";
import type { Item, PlanChange } from "#kernel";
import { hasId, pairItems, SIMILAR, similarity, titleKeyOf, wordsIn, wordsOf } from "./compare.ts";
import { distinctItems, placeKeyOf } from "./distinct.ts";

// What became of each item of the plans that a change has touched.

/** One plan at both ends of a change. */
export interface PlanEnds extends Pick<PlanChange, "before" | "after"> {
  isFinished(end: "before" | "after"): boolean;
  /** The earlier items that are out of sight and not gone, or that their protocol has set free. */
  isExcused(item: Item): boolean;
}

/** Below this, a title no longer says what it did. */
const REPLACED = 0.4;
/** The share of an item's words that other items must take over, for it to count as split or joined. */
const TAKEN_OVER = 0.7;
const MAX_PARTS = 4;

/** An item that may hold what an earlier one said, with the words that it did not have before. */
export interface Gain {
  readonly item: Item;
  readonly words: ReadonlySet<string>;
  readonly isInNewPlan: boolean;
}

/** Pairs the items of all these plans at once, since an item may move from one to another. */
export class PlanComparison {
  readonly changes: readonly PlanChange[];
  private readonly earlier = new Map<Item, Item>();
  private readonly later = new Map<Item, Item>();
  /** The earlier items whose words live on, but not in one item that continues them. */
  private readonly takenOver = new Set<Item>();

  /** @param arrived What was written before this change, and may be where its items have gone. */
  constructor(
    private readonly plans: readonly PlanEnds[],
    arrived: readonly Gain[] = [],
  ) {
    const translations = new Set(plans.filter((ends) => this.pairWithin(ends)));
    const others = plans.filter((ends) => !translations.has(ends));
    const loose = others
      .flatMap(({ before }) => distinctItems(before))
      .filter((old) => !this.isKept(old));
    if (loose.length > 0) this.followElsewhere(loose, this.stillThere(arrived));
    for (const ends of others) this.pairByPlace(ends);
    this.changes = plans.map((ends) => this.changeOf(ends, translations.has(ends)));
  }

  /** The items that are new or have new words. */
  get gains(): Gain[] {
    return this.plans.flatMap(({ before, after }) =>
      distinctItems(after).flatMap((item) => {
        const old = this.earlier.get(item);
        const had = old && allWordsOf(old);
        const words = new Set([...allWordsOf(item)].filter((word) => !had?.has(word)));
        return words.size > 0 ? { item, words, isInNewPlan: !before } : [];
      }),
    );
  }

  /** What this change removes is no new place for anything. Nor is a plan that was all new, for its own items. */
  private stillThere(arrived: readonly Gain[]): Gain[] {
    const olds = this.plans.flatMap(({ before }) => distinctItems(before));
    const earlier = new Map(olds.map((old) => [placeKeyOf(old), old]));
    return arrived.filter(({ item, isInNewPlan }) => {
      const old = earlier.get(placeKeyOf(item));
      return !old || (this.isKept(old) && !isInNewPlan);
    });
  }

  /** Each of the two leaves any pair that it was in. */
  private join(old: Item, now: Item): void {
    const [otherOld, otherNow] = [this.earlier.get(now), this.later.get(old)];
    if (otherOld) this.later.delete(otherOld);
    if (otherNow) this.earlier.delete(otherNow);
    this.earlier.set(now, old);
    this.later.set(old, now);
  }

  private isKept(old: Item): boolean {
    const now = this.later.get(old);
    if (!now) return false;
    return titleKeyOf(old) === titleKeyOf(now) || similarity(old, now) >= REPLACED;
  }

  /** Says whether the plan was translated, so that only IDs and places can pair its items. */
  private pairWithin({ before, after }: PlanEnds): boolean {
    const translated = before && after && isTranslation(before.tasks, after.tasks);
    const olds = groupBy(distinctItems(before), groupOf);
    for (const [group, nows] of groupBy(distinctItems(after), groupOf)) {
      const earlier = olds.get(group) ?? [];
      const isInStep = translated && earlier.length === nows.length;
      const pairs = isInStep
        ? nows.map((now, at) => [now, earlier[at]] as const)
        : pairItems(earlier, nows);
      for (const [now, old] of pairs) if (old) this.join(old, now);
    }
    return translated === true;
  }

  private followElsewhere(loose: readonly Item[], arrived: readonly Gain[]): void {
    const isFree = (now: Item) => {
      const old = this.earlier.get(now);
      return !old || !this.isKept(old);
    };
    const nows = this.plans.flatMap(({ after }) => distinctItems(after));
    const fresh = groupBy(nows.filter(isFree), groupOf);
    // IDs and parents mean nothing in another plan.
    const bare = (item: Item) => ({ id: undefined, title: item.title, item });
    for (const [group, olds] of groupBy(loose, groupOf)) {
      for (const [now, old] of pairItems(olds.map(bare), (fresh.get(group) ?? []).map(bare)))
        this.join(old.item, now.item);
    }
    const rest = loose.filter((old) => !this.isKept(old));
    if (rest.length === 0) return;
    const gains = groupBy([...this.gains, ...arrived], ({ item }) => groupOf(item));
    for (const old of rest) {
      if (isTakenOver(old, this.later.get(old), gains.get(groupOf(old)) ?? []))
        this.takenOver.add(old);
    }
  }

  /** A box with no ID that was rewritten where it stood is still that box. */
  private pairByPlace({ before, after }: PlanEnds): void {
    const [olds, nows] = [before?.tasks ?? [], after?.tasks ?? []];
    const places = new Map(nows.map((task, at) => [task, at]));
    const placeOf = (old: Item | undefined, otherwise: number) => {
      const now = old && this.later.get(old);
      return old ? now && places.get(now) : otherwise;
    };
    for (const [at, old] of olds.entries()) {
      if (hasId(old) || this.later.has(old) || this.takenOver.has(old)) continue;
      const [above, below] = [placeOf(olds[at - 1], -1), placeOf(olds[at + 1], nows.length)];
      const now = above !== undefined && below === above + 2 ? nows[above + 1] : undefined;
      if (now && !hasId(now) && !this.earlier.has(now)) this.join(old, now);
    }
  }

  private changeOf(ends: PlanEnds, isTranslation: boolean): PlanChange {
    const { before, after } = ends;
    const earlier = (item: Item) => this.earlier.get(item);
    const isAccountedFor = (old: Item) =>
      isTranslation || this.takenOver.has(old) || ends.isExcused(old);
    const isNewWork = (old: Item | undefined) => !old?.done || !(isTranslation || this.isKept(old));
    return {
      ...{ before, after, isTranslation, earlier },
      get wasFinished() {
        return ends.isFinished("before");
      },
      get isFinished() {
        return ends.isFinished("after");
      },
      isUnderWay: [before, after].some((plan) => plan?.tasks.some(({ done }) => done)),
      removed: distinctItems(before).filter((old) => !this.later.has(old) && !isAccountedFor(old)),
      ticked: (after?.tasks ?? []).filter(
        (task) => task.done && !task.dropped && isNewWork(earlier(task)),
      ),
      later: (item) => this.later.get(item),
      isReplaced: (item) => {
        const old = earlier(item);
        return old !== undefined && !this.isKept(old) && !isAccountedFor(old);
      },
    };
  }
}

function groupOf({ isTask, kind }: Item): string {
  return isTask ? "task" : `item ${kind}`;
}

const allWordsOf = memoize(({ title, passages }: Item) =>
  wordsIn([title, ...passages.map(({ text }) => text)].join("\n")),
);

/** Whether a few items together say what an earlier one said, as after a split. */
function isTakenOver(old: Item, now: Item | undefined, gains: readonly Gain[]): boolean {
  const wanted = [...wordsOf(old)];
  const shared = (words: ReadonlySet<string>) => wanted.filter((word) => words.has(word));
  const parts = gains.flatMap(({ item, words }) => {
    const { length } = shared(words);
    // A long item shares a few words with anything.
    const isAbout = length >= Math.min(wanted.length / 2, wordsOf(item).size * REPLACED);
    return length >= Math.min(2, wanted.length) && isAbout ? [shared(allWordsOf(item))] : [];
  });
  const best = parts.sort((a, b) => b.length - a.length).slice(0, MAX_PARTS);
  const own = now && best.length > 0 ? shared(allWordsOf(now)) : [];
  const kept = new Set([...best.flat(), ...own]);
  return wanted.length > 0 && kept.size >= wanted.length * TAKEN_OVER;
}

function isTranslation(before: readonly Item[], after: readonly Item[]): boolean {
  if (before.length !== after.length || before.length < 2) return false;
  const pairs = before.flatMap((old, at) => (after[at] ? { old, now: after[at] } : []));
  const reworded = pairs.filter(
    ({ old, now }) => old.title !== now.title && similarity(old, now) < SIMILAR,
  );
  if (reworded.length <= pairs.length / 2) return false;
  // Tasks that were only put in another order have not changed their words.
  const titles = new Set(before.map(titleKeyOf));
  const marksOf = ({ id, optional, files, cites }: Item) => {
    const cited = cites.map(({ key }) => key);
    return JSON.stringify([id.replace(/^\D+/, ""), optional, files.toSorted(), cited]);
  };
  const kept = pairs.filter(({ old, now }) => marksOf(old) === marksOf(now));
  return (
    reworded.every(({ now }) => !titles.has(titleKeyOf(now))) &&
    pairs.every(({ old, now }) => old.done === now.done) &&
    kept.length >= 0.8 * pairs.length
  );
}
