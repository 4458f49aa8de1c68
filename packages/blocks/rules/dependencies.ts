import { defineRule, listOf, memoize } from "#kernel";
import type { Item } from "#kernel";
import { findCycles, isOpen, nameOf, neededBy, planOf, showCycle, unknownNeeds } from "#plan";
import type { PlanModel } from "#plan";

/** Each cycle, by its first item. An item that is defined twice only seems to need itself. */
const cyclesIn = memoize((plan: PlanModel) => {
  const firsts = plan.items.filter((item) => !plan.isRepeat(item));
  const cycles = findCycles(firsts, (item) => neededBy(plan, item));
  return new Map(cycles.map((cycle): [Item | undefined, Item[]] => [cycle[0], cycle]));
});

export const dependencies = defineRule({
  summary: "Items need only items that exist, with no cycle, and are done after what they need.",
  why: "An item that waits for a missing item, or for itself, is never ready.",
  create({ document, workspace, report }) {
    const plan = planOf(workspace, document);
    const isHidden = plan.unclosed !== undefined;
    for (const item of plan.itemsIn(document)) {
      const [id, { kind }] = [nameOf(item), item];
      for (const node of isHidden ? [] : unknownNeeds(plan, item)) {
        const message = `${id} needs ${node.id}, but this plan has no such ${kind}.`;
        report({ node, message, hint: `Correct the ID, or add the ${kind}.` });
      }
      const cycle = cyclesIn(plan).get(item);
      if (cycle) {
        const message = `The dependencies have a cycle: ${showCycle(cycle.map((each) => each.id))}.`;
        report({ node: item, message, hint: "Drop one of them." });
      }
      if (!item.done || plan.isRepeat(item)) continue;
      const open = [...new Set(neededBy(plan, item))].filter(isOpen);
      if (open.length === 0) continue;
      const ids = listOf(open.map((each) => each.id));
      const message = `${id} is ticked, but needs ${ids}, which ${open.length > 1 ? "are" : "is"} open.`;
      const hint = `Tick ${ids} when that is done, or drop the dependency.`;
      report({ node: item, severity: "warn", message, hint });
    }
  },
});
