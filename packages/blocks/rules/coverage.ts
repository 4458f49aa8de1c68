import { defineRule } from "#kernel";
import type { ItemKind } from "#kernel";
import { keysOf } from "../ids.ts";
import type { Item } from "../item.ts";
import { mentionsIn } from "../links.ts";
import type { Plan } from "../plan.ts";
import type { Protocol } from "../protocol.ts";

export function coverage(protocol: Protocol) {
  const declared = Object.values(protocol.kinds).flatMap(({ items = {} }) => Object.entries(items));
  const pairsOf = ([citing, { cites = {} }]: [string, ItemKind]) =>
    Object.keys(cites).flatMap((cited) => (cites[cited]?.all ? { citing, cited } : []));
  const pairs = declared.flatMap(pairsOf);

  return defineRule({
    documents: protocol.kindsWithItem((_, name) => pairs.some(({ cited }) => cited === name)),
    severity: "warn",
    summary: "Every item that must be cited is cited.",
    why: "What nothing cites is likely to be left out of the work.",
    create: ({ workspace, report }) => ({
      Document(document) {
        const plan = protocol.planOf(workspace, document);
        for (const { citing, cited } of pairs) {
          const keys = citedKeys(plan, citing, cited);
          const isDue = (item: Item) =>
            item.kind === cited && !item.optional && !plan.isRepeat(item);
          const left = plan
            .itemsIn(document)
            .filter((item) => isDue(item) && keys?.has(item.key) === false);
          if (keys?.size === 0 && left.length > 1) {
            const hint = `In each ${citing}, give the ID of the ${cited} that it serves.`;
            report({ node: left[0], message: `No ${citing} cites any ${cited}.`, hint });
            continue;
          }
          for (const node of left) {
            const hint = `Add a ${citing} for ${node.id}, or cite it in the one that serves it.`;
            report({ node, message: `No ${citing} cites ${node.id}.`, hint });
          }
        }
      },
    }),
  });
}

/** Undefined until the citing items have been written, and while some cannot be read. */
function citedKeys(plan: Plan, citing: string, cited: string): Set<string> | undefined {
  const documents = plan.documentsWith(citing);
  const items = documents
    .flatMap((each) => plan.itemsIn(each))
    .filter(({ kind }) => kind === citing);
  if (items.length === 0 || documents.some((each) => plan.protocol.reader.obstacle(each)))
    return undefined;
  // A heading such as "Phase 2 (FR-002)" speaks for the items below it.
  const passages = new Set(items.flatMap((item) => [...item.passages, ...item.headings]));
  const own = new Set(citing === cited ? items.map(({ range }) => range[0]) : []);
  const keys = new Set<string>();
  for (const mention of mentionsIn(plan, cited, [...passages])) {
    if (!own.has(mention.range[0])) for (const key of keysOf(mention)) keys.add(key);
  }
  return keys;
}
