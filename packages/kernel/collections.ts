import { cached } from "./memoize.ts";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Items with no key are left out. */
export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key | undefined,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) cached(groups, key, () => []).push(item);
  }
  return groups;
}

/** The items whose key an earlier item has. An item with no key is never a repeat. */
export function repeatsIn<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const seen = new Set<unknown>();
  return [...items].filter((item) => {
    const key = keyOf(item);
    const isRepeat = key !== undefined && key !== "" && seen.has(key);
    seen.add(key);
    return isRepeat;
  });
}

/** The first item with each key. */
export function distinctBy<Each>(items: readonly Each[], keyOf: (item: Each) => unknown): Each[] {
  const repeats = new Set(repeatsIn(items, keyOf));
  return items.filter((item) => !repeats.has(item));
}

/** A function that takes one copy of a key from `keys`, and says whether one was left. */
export function takerFrom(keys: readonly string[]): (key: string) => boolean {
  const left = new Map<string, number>();
  for (const key of keys) left.set(key, (left.get(key) ?? 0) + 1);
  return (key) => {
    const copies = left.get(key) ?? 0;
    left.set(key, copies - 1);
    return copies > 0;
  };
}
