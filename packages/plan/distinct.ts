// Counts each thing once.
import { distinctBy, memoize } from "#kernel";
import type { Item, Plan } from "#kernel";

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
