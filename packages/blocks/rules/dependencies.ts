import { defineRule, findCycles, listOf, memoize } from "#kernel";
import { nameOf } from "../item.ts";
import type { Item } from "../item.ts";
import { isOpen, neededBy, unknownNeeds } from "../links.ts";
import type { Plan } from "../plan.ts";
import type { Protocol } from "../protocol.ts";

const LONGEST_SHOWN = 20;

/** `A → B → A`. A long cycle is shown by its start. */
export function showCycle(names: readonly string[]): string {
  const rest = names.length > LONGEST_SHOWN ? ["…"] : [];
  return [...names.slice(0, LONGEST_SHOWN), ...rest, ...names.slice(0, 1)].join(" → ");
}

/** Each cycle, by its first item. An item that is defined twice only seems to need itself. */
const cyclesIn = memoize((plan: Plan) => {
  const items = plan.documents.flatMap((document) => plan.itemsIn(document));
  const firsts = items.filter((item) => !plan.isRepeat(item));
  const cycles = findCycles(firsts, (item) => neededBy(plan, item));
  return new Map(cycles.map((cycle): [Item | undefined, Item[]] => [cycle[0], cycle]));
});

export function dependencies(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWithItem(({ needs }) => needs),
    summary: "Items need only items that exist, with no cycle, and are done after what they need.",
    why: "An item that waits for a missing item, or for itself, is never ready.",
    create: ({ workspace, report }) => ({
      Document(document) {
        const plan = protocol.planOf(workspace, document);
        const isHidden = plan.documents.some((each) => protocol.reader.unclosed(each));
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
          const ids = listOf(
            open.map((each) => each.id),
            "and",
          );
          report({
            node: item,
            severity: "warn",
            message: `${id} is ticked, but needs ${ids}, which ${open.length > 1 ? "are" : "is"} open.`,
            hint: `Tick ${ids} when that is done, or drop the dependency.`,
          });
        }
      },
    }),
  });
}
