import { cached, compilePattern, defineRule, listOf, memoize } from "#kernel";
import type { Item, ItemKind } from "#kernel";
import { declarationOf, isOpen, needsOf, planOf, reader } from "#plan";
import type { Protocol } from "#plan";

const markOf = memoize(({ parallel }: ItemKind) =>
  parallel === undefined ? undefined : compilePattern(parallel),
);

export function parallelFiles(protocol: Protocol) {
  /** The first file that an open, parallel item names. Later ones are often only read. */
  const fileOf = (item: Item) => {
    const [declaration, own] = [declarationOf(item), item.passages.slice(0, 1)];
    if (!isOpen(item) || !declaration || !markOf(declaration)?.test(own[0]?.text ?? ""))
      return undefined;
    return reader.paths(item.document, own).find((path) => /\/[^/*]+\.\w+$/.test(path));
  };

  return defineRule({
    documents: protocol.kindsWithItem(({ parallel }) => parallel),
    severity: "warn",
    summary: "Open parallel items under one heading do not work on the same file.",
    why: "Agents that take them at the same time overwrite each other.",
    create({ document, workspace, report }) {
      const groups = new Map<string, { file: string; items: Item[] }>();
      for (const item of planOf(workspace, document).itemsIn(document)) {
        const file = fileOf(item);
        if (file === undefined) continue;
        const { items } = cached(groups, `${item.headings.at(-1)?.range[0]} ${file}`, () => ({
          file,
          items: [],
        }));
        if (!needsOf(item).some(({ key }) => key === items.at(-1)?.key)) items.push(item);
      }
      for (const { file, items } of groups.values()) {
        if (items.length < 2) continue;
        report({
          node: items[1],
          message: `${listOf(
            items.map(({ id }) => id),
          )} are marked as parallel, but work on ${file}.`,
          hint: "Take the mark off all but one.",
        });
      }
    },
  });
}
