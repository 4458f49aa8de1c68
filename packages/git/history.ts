import type { Tree } from "#files";
import { cached, groupBy, relativePath } from "#kernel";
import { Blobs, keyOf } from "./blobs.ts";
import type { Stored } from "./blobs.ts";
import { diffsBetween } from "./commits.ts";
import type { Diff, Ends } from "./commits.ts";
import { amended, commitListing, storedFile } from "./listing.ts";
import type { GitEntry, Listing } from "./listing.ts";
import type { Repository } from "./repository.ts";
import { Snapshot } from "./snapshot.ts";

/** Some files, by their absolute paths, as one commit has them. */
export interface FilesAt {
  readonly commit: string;
  readonly files: ReadonlySet<string>;
}

/** What lies between the ends of a range. It costs the same few processes, however long it is. */
export class History {
  /**
   * The parents of each merge, with the files that the merge did not take from them as they were.
   * A version from before the range is left out, since the base already includes it.
   */
  readonly mergeParents: readonly FilesAt[];
  private readonly diffs: readonly Diff[];
  /** For each commit but a tip, the step to one child of it. */
  private readonly onward: ReadonlyMap<string | undefined, Diff>;
  /** For each path, the versions that were first written in the range. */
  private readonly written: ReadonlyMap<string, (Stored & { readonly commit: string })[]>;
  private readonly listings = new Map<string, Listing>();
  private readonly trees = new Map<string, Tree>();
  private readonly touched: ReadonlySet<string>;
  private readonly differing: ReadonlySet<string>;
  private readonly blobs: Blobs;

  /** @param changed The paths at which the working tree or the index differs from the base. */
  constructor(
    private readonly repository: Repository,
    private readonly ends: Ends,
    changed: ReadonlySet<string>,
  ) {
    this.diffs = diffsBetween(repository, ends);
    const commits = [...groupBy(this.diffs, ({ commit }) => commit).values()];
    this.onward = new Map(this.diffs.map((diff) => [diff.parent, diff]));
    this.written = groupBy(commits.flatMap(writtenBy), ({ path }) => path);
    this.touched = new Set(this.diffs.flatMap(({ files }) => [...files.keys()]));
    this.differing = new Set([...changed, ...this.touched]);
    this.mergeParents = this.parentsOf(commits.filter((diffs) => diffs.length > 1).flat());
    this.blobs = new Blobs(repository, () => this.everyVersion());
  }

  /** Every file that a commit of the range has touched. */
  get files(): string[] {
    return this.repository.absolute(this.touched);
  }

  /** The commits that wrote a version of a file, the oldest first. */
  commitsOf(file: string): string[] {
    const versions = this.written.get(relativePath(this.repository.root, file)) ?? [];
    return versions.map(({ commit }) => commit);
  }

  private parentsOf(merges: readonly Diff[]): FilesAt[] {
    const unseen = new Set([...this.written.values()].flat().map(keyOf));
    const past = merges.map((diff) => {
      const versions = replacedBy(diff).filter((each) => unseen.delete(keyOf(each)));
      const files = this.repository.absolute(versions.map(({ path }) => path));
      return { commit: diff.parent ?? "", files: new Set(files) };
    });
    const { tips } = this.ends;
    const files = new Set(tips.length > 1 ? this.repository.absolute(this.differing) : []);
    const pending = tips.map((commit) => ({ commit, files }));
    return [...past, ...pending].filter((parent) => parent.files.size > 0);
  }

  /** A commit of the range, or a parent of one. */
  treeAt(commit: string): Tree {
    return cached(this.trees, commit, () => this.rewoundTo(commit));
  }

  /** Starts from a tip, and undoes each step. */
  private rewoundTo(commit: string): Tree {
    const undone = new Map<string, GitEntry | undefined>();
    let tip = commit;
    for (let step = this.onward.get(tip); step; step = this.onward.get(tip)) {
      for (const [path, { before }] of step.files) if (!undone.has(path)) undone.set(path, before);
      tip = step.commit;
    }
    const listing = amended(this.listingOf(tip), undone);
    return new Snapshot(this.repository, listing, this.differing, this.blobs);
  }

  private everyVersion(): Stored[] {
    const latest = this.ends.tips.flatMap((tip) =>
      [...this.differing].flatMap((path) => storedFile(path, this.listingOf(tip).get(path))),
    );
    return [...this.diffs.flatMap(replacedBy), ...latest];
  }

  private listingOf(tip: string): Listing {
    return cached(this.listings, tip, () => commitListing(this.repository, tip));
  }
}

/** The versions that one commit has, and none of its parents. */
function writtenBy([first, ...others]: readonly Diff[]) {
  if (!first) return [];
  const own = [...first.files].filter(([path]) => others.every(({ files }) => files.has(path)));
  const versions = own.flatMap(([path, { after }]) => storedFile(path, after));
  return versions.map((version) => ({ ...version, commit: first.commit }));
}

function replacedBy({ files }: Diff): Stored[] {
  return [...files].flatMap(([path, { before }]) => storedFile(path, before));
}
