import { extname } from "node:path";
import { cached } from "#kernel";
import type { Repository } from "./repository.ts";

/** One version of a file in Git. */
export interface Stored {
  /** From the repository's root. */
  readonly path: string;
  readonly object: string;
}

/**
 * Reads files from Git. Two processes fetch all those of a type that have no filter, however many.
 * @param expected The versions that are likely to be read.
 */
export function blobReader(repository: Repository, expected: () => readonly Stored[]) {
  const batches = new Map<string, Map<string, Uint8Array | undefined>>();
  const fetch = (extension: string) => {
    const all = expected().filter(({ path }) => extname(path) === extension);
    const filtered = repository.filtered([...new Set(all.map(({ path }) => path))]);
    const plain = all.filter(({ path }) => !filtered.has(path));
    const blobs = repository.blobs([...new Set(plain.map(({ object }) => object))]);
    return new Map(plain.map((stored) => [keyOf(stored), blobs.get(stored.object)]));
  };
  return (stored: Stored): Uint8Array | undefined => {
    const { path, object } = stored;
    const batch = cached(batches, extname(path), () => fetch(extname(path)));
    return cached(batch, keyOf(stored), () => repository.checkedOut(object, path));
  };
}

export function keyOf({ path, object }: Stored): string {
  return `${object} ${path}`;
}
