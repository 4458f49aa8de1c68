// The entries of a commit or of the index.
import type { Stored } from "./blobs.ts";
import type { Repository } from "./repository.ts";

export interface GitEntry {
  readonly mode: string;
  readonly object: string;
}

/** Git's entries by their path in the repository. */
export interface Listing {
  get(path: string): GitEntry | undefined;
  keys(): Iterable<string>;
}

export function indexListing(repository: Repository): Map<string, GitEntry> {
  return parse(repository.records("ls-files", "--stage"));
}

export function commitListing(repository: Repository, commit: string | undefined) {
  return parse(commit ? repository.records("ls-tree", "-r", commit) : []);
}

/** `listing` with other entries at some paths. Undefined stands for no entry. */
export function amended(
  listing: Listing,
  entries: ReadonlyMap<string, GitEntry | undefined>,
): Listing {
  const get = (path: string) => (entries.has(path) ? entries.get(path) : listing.get(path));
  return { get, keys: () => [...new Set([...listing.keys(), ...entries.keys()])].filter(get) };
}

/** Empty unless the entry is a regular file, and no link or submodule. */
export function storedFile(path: string, entry: GitEntry | undefined): Stored[] {
  return entry?.mode.startsWith("100") ? [{ path, object: entry.object }] : [];
}

/** `ls-tree` and `ls-files --stage` both give a mode, an object and, after a tab, the path. */
function parse(records: readonly string[]): Map<string, GitEntry> {
  return new Map(
    records.map((record) => {
      const [, mode = "", object = "", path = ""] =
        /^(\d+) (?:[a-z]+ (?=\w{40}))?(\w+)(?: \d)?\t(.*)$/s.exec(record) ?? [];
      return [path, { mode, object }];
    }),
  );
}
