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
