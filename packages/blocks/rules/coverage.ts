import { defineRule } from "#kernel";
import type { Item } from "#kernel";
import { allKeysOf, citedIn, distinctItems, parentOf, planOf, reader } from "#plan";
import type { Link, PlanModel, Protocol } from "#plan";

/** The kinds of document that define a cited item. None, unless some item must be cited. */
export function kindsToCover(protocol: Protocol): string[] {
  const { links } = protocol;
  const isCited = (name: string) => links.some(({ to }) => to === name);
  return links.some(({ all }) => all) ? protocol.kindsWithItem((_, name) => isCited(name)) : [];
}

export function coverage(protocol: Protocol) {
  const { links } = protocol;
  const cited = [...new Set(links.map(({ to }) => to))];
  const required = cited.filter((kind) => links.some(({ to, all }) => to === kind && all));
  const parts = cited.flatMap((kind) => protocol.itemKind(kind)?.part ?? []);

  return defineRule({
    severity: "warn",
    summary: "Every item that must be cited is cited.",
    why: "What nothing cites is likely to be left out of the work.",
    options: {
      items: {
        type: "array",
        items: { enum: [...cited, ...parts] },
        default: required,
        description: "The kinds of item that must be cited.",
      },
    },
    create({ document, workspace, options, report }) {
      const plan = planOf(workspace, document);
      for (const link of links) {
        const { from, to, all } = link;
        const { part = "" } = protocol.itemKind(to) ?? {};
        const byParts = options.items.includes(part);
        if (!(byParts || options.items.includes(to)) || (required.includes(to) && !all)) continue;
        const isDue = (item: Item) =>
          byParts ? item.parent && item.dropped === undefined : !item.optional;
        const due = distinctItems(plan)
          .filter((item) => item.document.path === document.path && item.kind === to)
          .filter((item) => isDue(item) && !plan.isRepeat(item));
        const keys = due.length > 0 ? citedKeys(plan, link) : undefined;
        // Citing a part, such as 1.2, cites the whole. Citing the whole cites each part.
        const wholes = new Set([...(keys ?? [])].map(parentOf));
        const isCited = ({ key, parent }: Item) =>
          keys?.has(key) !== false || wholes.has(key) || (byParts && keys.has(parent?.key ?? ""));
        const left = due.filter((item) => !isCited(item));
        if (keys?.size === 0 && left.length > 1) {
          const hint = `In each ${from}, give the ID of the ${to} that it serves.`;
          report({ node: left[0], message: `No ${from} cites any ${to}.`, hint });
          continue;
        }
        for (const node of left) {
          const name = /^\d/.test(node.id) ? `${byParts ? part : to} ${node.id}` : node.id;
          const hint = `Add a ${from} for ${name}, or cite it in the one that serves it.`;
          report({ node, message: `No ${from} cites ${name}.`, hint });
        }
      }
    },
  });
}

/** Undefined until the citing items have been written, while some cannot be read, and for "all". */
function citedKeys(plan: PlanModel, link: Link): Set<string> | undefined {
  const { from, to, anywhere } = link;
  const items = plan.items.filter(({ kind }) => kind === from);
  if (!items[0] || !plan.isFullyRead) return undefined;
  // A heading such as "Phase 2 (FR-002)" speaks for the items below it.
  const passages = anywhere
    ? plan.documentsWith(from).map((each) => reader.words(each))
    : new Set(items.flatMap((item) => [...item.passages, ...item.headings]));
  const { mentions, everything } = citedIn(items[0].document, link, [...passages]);
  if (everything) return undefined;
  const givenUp = items.flatMap((item) => (item.dropped === undefined ? [] : item.cites));
  const ownIds = from === to ? items : [];
  const ignored = new Set([...givenUp, ...ownIds].map(({ range }) => range[0]));
  return allKeysOf(mentions.filter(({ range }) => !ignored.has(range[0])));
}
