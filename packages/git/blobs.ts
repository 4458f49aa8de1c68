import { extname } from "node:path";
import { cached } from "#kernel";
import type { Repository } from "./repository.ts";

/** One version of a file in Git. */
export interface Stored {
  /** From the repository's root. */
  readonly path: string;
  readonly object: string;
}

/** Reads files from Git. Two processes fetch all those of a type that have no filter, however many. */
export class Blobs {
  private readonly batches = new Map<string, ReadonlyMap<string, Uint8Array | undefined>>();
  private readonly single = new Map<string, Uint8Array | undefined>();

  /** @param expected The versions that are likely to be read. */
  constructor(
    private readonly repository: Repository,
    private readonly expected: () => readonly Stored[],
  ) {}

  read(stored: Stored): Uint8Array | undefined {
    const { path, object } = stored;
    const batch = cached(this.batches, extname(path), () => this.fetch(extname(path)));
    return (
      batch.get(keyOf(stored)) ??
      cached(this.single, keyOf(stored), () => this.repository.checkedOut(object, path))
    );
  }

  private fetch(extension: string) {
    const all = this.expected().filter(({ path }) => extname(path) === extension);
    const filtered = this.repository.filtered([...new Set(all.map(({ path }) => path))]);
    const plain = all.filter(({ path }) => !filtered.has(path));
    const blobs = this.repository.blobs([...new Set(plain.map(({ object }) => object))]);
    return new Map(plain.map((stored) => [keyOf(stored), blobs.get(stored.object)]));
  }
}

export function keyOf({ path, object }: Stored): string {
  return `${object} ${path}`;
}
