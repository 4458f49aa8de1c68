// Which items wait for which, and so which are ready.
import { memoize } from "#kernel";
import type { Document, Item, Mention } from "#kernel";
import { idKey, keysOf, parentOf } from "./ids.ts";
import { isKnown } from "./known.ts";
import { declarationOf } from "./links.ts";
import type { PlanModel } from "./plan.ts";

/** The items that one needs. A range stands for those of its IDs that exist. */
export function* neededBy(plan: PlanModel, item: Item): Generator<Item> {
  const defined = plan.defined(item.kind);
  const holders = holdersOf(plan, item);
  for (const mention of item.needs) {
    for (const key of keysOf(mention)) {
      const needed = defined.get(key);
      // A part that names its own whole only says where it belongs.
      if (needed && !holders.includes(needed) && (needed !== item || mention.from === undefined))
        yield needed;
    }
  }
}

/** The items that this one is a part of, the nearest first. */
function holdersOf(plan: PlanModel, item: Item): Item[] {
  const holder = declarationOf(item)?.parents && plan.defined(item.kind).get(parentOf(item.key));
  return holder ? [holder, ...holdersOf(plan, holder)] : [];
}

/** The IDs that an item waits for: those that are open, and those that do not exist. */
export function waitsFor(plan: PlanModel, item: Item): string[] {
  const unknown = unknownNeeds(plan, item);
  // A part waits for what its whole needs, unless that is another of its parts.
  const inherited = holdersOf(plan, item).flatMap((holder) =>
    [...neededBy(plan, holder)].filter((needed) => !holdersOf(plan, needed).includes(holder)),
  );
  const open = [...neededBy(plan, item), ...inherited, ...partsOf(plan, item)].filter(isOpen);
  return [...new Set([...open, ...unknown].map(({ id }) => id))];
}

export function unknownNeeds(plan: PlanModel, item: Item): Mention[] {
  const { kind, document, needs } = item;
  const { lenient } = declarationOf(item)?.needs ?? {};
  return needs.filter((mention) => !isKnown(plan, mention, { kind, document, lenient }));
}

export function partsOf(plan: PlanModel, item: Item): readonly Item[] {
  return declarationOf(item)?.parents ? (plan.children(item.kind).get(item.key) ?? []) : [];
}

export function isOpen({ isTask, done, optional }: Item): boolean {
  return isTask && !done && !optional;
}

/** The open items that wait for nothing, in order. */
export function readyIn(plan: PlanModel): Item[] {
  const ready = plan.tasks.filter(
    (task) => isOpen(task) && !plan.isRepeat(task) && waitsFor(plan, task).length === 0,
  );
  const waveOf = (task: Item) => wavesIn(task.document).get(task.key);
  const current = ready.reduce((first, task) => Math.min(first, waveOf(task) ?? first), Infinity);
  return ready.filter((task) => (waveOf(task) ?? current) === current);
}

/** The number of each item's wave, by its key. */
const wavesIn = memoize((document: Document) => {
  const waves = Object.values(document.declaration.items ?? {}).flatMap(
    (kind) => kind.waves?.(document) ?? [],
  );
  return new Map(waves.flatMap((ids, wave) => ids.map(({ text }) => [idKey(text), wave] as const)));
});
