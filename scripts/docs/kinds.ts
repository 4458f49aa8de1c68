// The table of the built-in kinds of document.
import type { Pack } from "../../packages/kernel/pack/pack.ts";

export function kindTable(packs: Iterable<Pack>): string {
  const list = (names: Iterable<string>) => [...names].map((name) => `\`${name}\``).join(", ");
  const rows = [...packs].map(({ name, documents = {} }) => {
    const kinds = Object.keys(documents).map((kind) => `${name}/${kind}`);
    const items = new Set(Object.values(documents).flatMap(({ items = {} }) => Object.keys(items)));
    return `| ${list([name])} | ${list(kinds)} | ${list(items)} |`;
  });
  return ["| Pack | Kinds | Items |", "| --- | --- | --- |", ...rows].join("\n");
}
