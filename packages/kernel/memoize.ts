/**
 * Builds a value once for each document or workspace, and frees it with that object.
 * Packs wrap their parsers in this, so that all their rules share one parse.
 */
export function memoize<Key extends object, Value>(
  build: (key: Key) => Value,
): (key: Key) => Value {
  const built = new WeakMap<Key, Value>();
  return (key) => cached(built, key, () => build(key));
}

interface Cache<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

export function cached<Key, Value>(cache: Cache<Key, Value>, key: Key, build: () => Value): Value {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as Value;
  const value = build();
  cache.set(key, value);
  return value;
}
