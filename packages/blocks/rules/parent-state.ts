import { defineRule, listOf } from "#kernel";
import { isOpen, partsOf, planOf } from "#plan";
import type { Protocol } from "#plan";

export function parentState(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWithItem(({ parents }) => parents),
    severity: "warn",
    summary: "An item is ticked only when its required parts are.",
    why: "Whoever reads the ticked parent takes the whole for done, and the open part is forgotten.",
    create({ document, workspace, report }) {
      const plan = planOf(workspace, document);
      for (const node of plan
        .itemsIn(document)
        .filter((item) => item.done && !plan.isRepeat(item))) {
        const open = partsOf(plan, node)
          .filter(isOpen)
          .map(({ id }) => id);
        if (open.length === 0) continue;
        report({
          node,
          message: `The ${node.kind} ${node.id} is ticked, but ${listOf(open)} ${open.length > 1 ? "are" : "is"} open.`,
          hint: `Tick what is done, or untick ${node.id}.`,
        });
      }
    },
  });
}
