import { defineRule } from "#kernel";
import type { Item } from "#kernel";
import { nameOf, PlanModel, planOf } from "#plan";

/** So many repeats in a row are a copied block, or numbers that start again. */
const LONG_RUN = 3;

export const uniqueIds = defineRule({
  summary: "No ID is defined twice in a plan.",
  why: "Citations, dependencies and commands find an item by its ID, so each must mean one thing.",
  create({ document, workspace, report }) {
    const plan = planOf(workspace, document);
    for (const run of runsOfRepeats(plan, plan.itemsIn(document))) {
      const isOneCause = run.length >= LONG_RUN;
      for (const item of isOneCause ? run.slice(0, 1) : run) {
        const first = plan.defined(item.kind).get(item.key) ?? item;
        const { path, sourceCode } = first.document;
        const file = path === document.path ? "" : ` of ${workspace.show(path)}`;
        report({
          node: item,
          message: `${nameOf(item)} ${isOneCause ? `and the next ${run.length - 1} are` : "is"} defined twice.`,
          hint: `The first is on line ${sourceCode.locate(first.range[0]).line}${file}. Give ${isOneCause ? "these new IDs" : "this one a new ID or, if it only speaks of that one, start it with other words"}.`,
        });
      }
    }
  },
});

function runsOfRepeats(plan: PlanModel, items: readonly Item[]): Item[][] {
  const runs: Item[][] = [[]];
  for (const item of items) {
    const first = plan.defined(item.kind).get(item.key);
    const repeats = item.document.declaration.items?.[item.kind]?.repeats ?? "all";
    const counts = repeats === "all" || (repeats === "same" && first?.document === item.document);
    if (first !== item && counts) runs.at(-1)?.push(item);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs;
}
