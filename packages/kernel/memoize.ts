/**
 * Builds a value once for each document or workspace, and frees it with that object.
 * Packs wrap their parsers in this, so that all their rules share one parse.
 */
export function memoize<Key extends object, Value>(
  build: (key: Key) => Value,
): (key: Key) => Value {
  const built = new WeakMap<Key, Value>();
  return (key) => {
    const own = Memo.valuesOf(key);
    return own
      ? (cached(own, built, () => build(key)) as Value)
      : cached(built, key, () => build(key));
  };
}

/** The same for a value that also depends on a key, such as the name of a folder. */
export function memoizeBy<Owner extends object, Key, Value>(
  build: (owner: Owner, key: Key) => Value,
): (owner: Owner, key: Key) => Value {
  const valuesOf = memoize<Owner, Map<Key, Value>>(() => new Map());
  return (owner, key) => cached(valuesOf(owner), key, () => build(owner, key));
}

/**
 * An object that holds its own memoized values. Those in a WeakMap outlive their key until a full
 * collection, so a long run would copy every parse to the old generation.
 * The field is private, so that a changed copy of the object starts with no values.
 */
export class Memo {
  #values: Map<object, unknown> | undefined;

  static valuesOf(key: object): Map<object, unknown> | undefined {
    return #values in key ? (key.#values ??= new Map()) : undefined;
  }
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
