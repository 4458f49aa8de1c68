import { defineRule } from "#kernel";
import type { Protocol } from "../protocol.ts";

export function uniqueIds(protocol: Protocol) {
  return defineRule({
    documents: protocol.kindsWith(({ items }) => items),
    summary: "No ID is defined twice in a plan.",
    why: "Citations, dependencies and commands find an item by its ID, so each must mean one thing.",
    create: ({ workspace, report }) => ({
      Document(document) {
        const plan = protocol.planOf(workspace, document);
        for (const item of plan.itemsIn(document)) {
          const first = plan.defined(item.kind).get(item.key);
          if (!first || first === item) continue;
          const { path, sourceCode } = first.document;
          const file = path === document.path ? "" : ` of ${workspace.show(path)}`;
          const hint = `The first is on line ${sourceCode.locate(first.range[0]).line}${file}. Give this one a new ID.`;
          report({ node: item, message: `${item.id} is defined twice.`, hint });
        }
      },
    }),
  });
}
