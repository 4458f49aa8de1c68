// Counts each thing once.
import { memoize, repeatsIn } from "#kernel";
import type { Item, Plan } from "#kernel";

/** The first item with each key. */
export function distinctBy<Each>(items: readonly Each[], keyOf: (item: Each) => string): Each[] {
  const repeats = new Set(repeatsIn(items, keyOf));
  return items.filter((item) => !repeats.has(item));
}

/** A requirement that goes by two numbers is there once. */
const distinctIn = memoize((plan: Plan) => {
  const counted = new Set(distinctBy(plan.requirements, placeKeyOf));
  return plan.items.filter((item) => item.kind !== "requirement" || counted.has(item));
});

export function distinctItems(plan: Plan | undefined): readonly Item[] {
  return plan ? distinctIn(plan) : [];
}

export function placeKeyOf({ document, range }: Item): string {
  return `${document.path} ${range[0]}`;
}
