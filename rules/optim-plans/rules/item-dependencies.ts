import { defineRule, findCycles, idKey, listOf, showCycle } from "planlint/authoring";
import type { Node } from "planlint/authoring";
import { earlierVersions, keeps } from "../artifacts/kept.ts";
import { namedIn, planOf } from "../artifacts/plan.ts";
import type { Definition } from "../artifacts/plan.ts";
import { checklist, ITEMS } from "../examples.ts";

export const itemDependencies = defineRule({
  documents: "optim-plans/plan",
  summary: '"Depends on" and "Covered" name defined items, and the dependencies have no cycle.',
  why: "The executor orders its work by them. It can wait neither for a missing item nor for itself.",
  examples: {
    invalid: [
      {
        text: ITEMS + checklist("I1–I3"),
        reports: ["8:1-8:94 error: VC-1 covers I3, which this version does not define."],
      },
      {
        text: ITEMS.replace("index.", "index. Depends on: I2"),
        reports: ["3:1-3:42 error: The dependencies have a cycle: I1 → I2 → I1."],
      },
    ],
    valid: [ITEMS + checklist("I1–I2")],
  },
  create({ document, workspace, report }) {
    const plan = planOf(document);
    const { items, byKey } = plan;
    const earlier = earlierVersions(workspace, document);
    const hint =
      items.length > 0
        ? `The items are ${listOf(items.map(({ id }) => id))}.`
        : 'Define it under "Implementation items".';
    const check = (node: Node, field: string | undefined, claim: string) => {
      const unknown = namedIn(field, plan).filter((id) => !keeps(document, idKey(id), earlier));
      const message = `${claim} ${listOf(unknown)}, which this version does not define.`;
      if (unknown.length > 0) report({ node, message, hint });
    };
    for (const item of items) check(item, item.fields.dependsOn, `${item.id} depends on`);
    for (const entry of plan.checklist)
      check(entry, entry.fields.covered, `${entry.id ?? "This entry"} covers`);

    const needs = ({ fields }: Definition) =>
      namedIn(fields.dependsOn, plan).flatMap((id) => byKey.get(idKey(id)) ?? []);
    // An item that is defined twice has its own error, and only seems to depend on itself.
    const distinct = items.filter((item) => byKey.get(idKey(item.id)) === item);
    for (const cycle of findCycles(distinct, needs)) {
      const message = `The dependencies have a cycle: ${showCycle(cycle.map(({ id }) => id))}.`;
      report({ node: cycle[0], message, hint: "Drop one of them." });
    }
  },
});
