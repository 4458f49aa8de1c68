import { isRecord } from "#kernel";

/** Codex prints a result twice, and cuts that at 10,000 tokens. */
const MAX_LENGTH = 16_000;
const CHARACTERS_PER_ITEM = 200;

/** By the path of a field, how many items or characters were cut from it. */
type Omitted = Record<string, number>;

/** Cuts long lists and texts until a result fits, and says under `omitted` how much of each went. */
export function bounded(result: object): Record<string, unknown> {
  for (let items = 200; ; items = Math.floor(items / 2)) {
    const omitted: Omitted = {};
    const cut = shorten(result, "", items, omitted) as Record<string, unknown>;
    const fitted = Object.keys(omitted).length > 0 ? { ...cut, omitted } : cut;
    if (items === 1 || JSON.stringify(fitted).length <= MAX_LENGTH) return fitted;
  }
}

function shorten(value: unknown, key: string, items: number, omitted: Omitted): unknown {
  if (isRecord(value)) {
    const entries = Object.entries(value).map(([name, entry]) => {
      return [name, shorten(entry, key ? `${key}.${name}` : name, items, omitted)];
    });
    return Object.fromEntries(entries);
  }
  if (typeof value !== "string" && !Array.isArray(value)) return value;

  const limit = typeof value === "string" ? items * CHARACTERS_PER_ITEM : items;
  if (value.length > limit) omitted[key] = (omitted[key] ?? 0) + value.length - limit;
  if (typeof value === "string") return value.slice(0, limit);
  return value.slice(0, limit).map((entry) => shorten(entry, key, items, omitted));
}
