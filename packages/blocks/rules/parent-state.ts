import { defineRule, listOf } from "#kernel";
import { isOpen, partsOf, planOf } from "#plan";

export const parentState = defineRule({
  severity: "warn",
  summary: "An item is ticked only when its required parts are.",
  why: "Whoever reads the ticked parent takes the whole for done, and the open part is forgotten.",
  create({ document, workspace, report }) {
    const plan = planOf(workspace, document);
    for (const node of plan.itemsIn(document)) {
      if (!node.done || plan.isRepeat(node)) continue;
      const open = partsOf(plan, node).flatMap((part) => (isOpen(part) ? part.id : []));
      if (open.length === 0) continue;
      report({
        node,
        message: `The ${node.kind} ${node.id} is ticked, but ${listOf(open)} ${open.length > 1 ? "are" : "is"} open.`,
        hint: `Tick what is done, or untick ${node.id}.`,
      });
    }
  },
});
