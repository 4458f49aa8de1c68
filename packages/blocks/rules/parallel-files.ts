import { cached, compilePattern, defineRule, listOf, memoize } from "#kernel";
import type { Item, ItemKind } from "#kernel";
import { declarationOf, isOpen, needsOf, planOf, reader } from "#plan";

const markOf = memoize(({ parallel }: ItemKind) =>
  parallel === undefined ? undefined : compilePattern(parallel),
);

/** The first file that an open, parallel item names. Later ones are often only read. */
function fileOf(item: Item): string | undefined {
  const [declaration, own] = [declarationOf(item), item.passages.slice(0, 1)];
  if (!isOpen(item) || !declaration || !markOf(declaration)?.test(own[0]?.text ?? ""))
    return undefined;
  return reader.paths(item.document, own).find((path) => /\/[^/*]+\.\w+$/.test(path));
}

export const parallelFiles = defineRule({
  severity: "warn",
  summary: "Open parallel items under one heading do not work on the same file.",
  why: "Agents that take them at the same time overwrite each other.",
  create({ document, workspace, report }) {
    const groups = new Map<string, { file: string; items: Item[] }>();
    for (const item of planOf(workspace, document).itemsIn(document)) {
      const file = fileOf(item);
      if (file === undefined) continue;
      const place = `${item.headings.at(-1)?.range[0]} ${file}`;
      const { items } = cached(groups, place, () => ({ file, items: [] }));
      if (!needsOf(item).some(({ key }) => key === items.at(-1)?.key)) items.push(item);
    }
    for (const { file, items } of groups.values()) {
      if (items.length < 2) continue;
      const ids = listOf(items.map(({ id }) => id));
      const message = `${ids} are marked as parallel, but work on ${file}.`;
      report({ node: items[1], message, hint: "Take the mark off all but one." });
    }
  },
});
