import { join } from "node:path";
import type { Tree } from "#files";
import { cached, relativePath } from "#kernel";
import { Blobs, keyOf } from "./blobs.ts";
import type { Stored } from "./blobs.ts";
import { commitsBetween } from "./commits.ts";
import type { Commit, Diff } from "./commits.ts";
import { amended, commitListing, storedFile } from "./listing.ts";
import type { GitEntry, Listing } from "./listing.ts";
import type { Repository } from "./repository.ts";
import { Snapshot } from "./snapshot.ts";

/** The ends of a range. */
export interface Ends {
  /** Undefined before the first commit, when everything is new. */
  readonly base: string | undefined;
  /** HEAD and, in a merge that is not committed yet, what is being merged into it. */
  readonly tips: readonly string[];
}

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
  private readonly commits: readonly Commit[];
  /** For each commit but a tip, one child of it, and how the two differ. */
  private readonly children = new Map<string, Diff & { readonly child: string }>();
  /** For each path, the versions that were first written in the range. */
  private readonly written = new Map<string, (Stored & { readonly commit: string })[]>();
  private readonly listings = new Map<string, Listing>();
  private readonly trees = new Map<string, Tree>();
  private readonly touched = new Set<string>();
  private readonly differing: ReadonlySet<string>;
  private readonly blobs: Blobs;

  /** @param changed The paths at which the working tree or the index differs from the base. */
  constructor(
    private readonly repository: Repository,
    private readonly ends: Ends,
    changed: ReadonlySet<string>,
  ) {
    this.commits = commitsBetween(repository, ends.base, ends.tips);
    for (const commit of this.commits) this.note(commit);
    this.differing = new Set([...changed, ...this.touched]);
    this.mergeParents = this.findMergeParents();
    this.blobs = new Blobs(repository, () => this.everyVersion());
  }

  /** Every file that a commit of the range has touched. */
  get files(): string[] {
    return this.absolute(this.touched);
  }

  /** The commits that wrote a version of a file, the oldest first. */
  commitsOf(file: string): string[] {
    const versions = this.written.get(relativePath(this.repository.root, file)) ?? [];
    return versions.map(({ commit }) => commit);
  }

  private findMergeParents(): FilesAt[] {
    const unseen = new Set([...this.written.values()].flat().map(keyOf));
    const merged = this.commits.flatMap(({ diffs }) => (diffs.length > 1 ? diffs : []));
    const past = merged.map(({ parent = "", files }) => {
      const versions = [...files].flatMap(([path, { before }]) => storedFile(path, before));
      const paths = versions.filter((each) => unseen.delete(keyOf(each))).map(({ path }) => path);
      return { commit: parent, files: new Set(this.absolute(paths)) };
    });
    const { tips } = this.ends;
    const files = new Set(tips.length > 1 ? this.absolute(this.differing) : []);
    return [...past, ...tips.map((commit) => ({ commit, files }))].filter(
      (parent) => parent.files.size > 0,
    );
  }

  /** A commit of the range, or a parent of one. */
  treeAt(commit: string): Tree {
    return cached(this.trees, commit, () => this.rewoundTo(commit));
  }

  /** Starts from a tip, and undoes each step. */
  private rewoundTo(commit: string): Tree {
    const undone = new Map<string, GitEntry | undefined>();
    let tip = commit;
    for (let step = this.children.get(tip); step; step = this.children.get(tip)) {
      for (const [path, { before }] of step.files) if (!undone.has(path)) undone.set(path, before);
      tip = step.child;
    }
    const listing = amended(this.listingOf(tip), undone);
    return new Snapshot(this.repository, listing, this.differing, this.blobs);
  }

  private note({ id, diffs }: Commit): void {
    for (const diff of diffs) {
      if (diff.parent) this.children.set(diff.parent, { ...diff, child: id });
      for (const path of diff.files.keys()) this.touched.add(path);
    }
    for (const [path, { after }] of diffs[0]?.files ?? []) {
      const [version] = storedFile(path, after);
      if (version && diffs.every(({ files }) => files.has(path)))
        cached(this.written, path, () => []).push({ ...version, commit: id });
    }
  }

  private everyVersion(): Stored[] {
    const earlier = this.commits
      .flatMap(({ diffs }) => diffs.flatMap(({ files }) => [...files]))
      .flatMap(([path, { before }]) => storedFile(path, before));
    const latest = this.ends.tips.flatMap((tip) =>
      [...this.differing].flatMap((path) => storedFile(path, this.listingOf(tip).get(path))),
    );
    return [...earlier, ...latest];
  }

  private listingOf(tip: string): Listing {
    return cached(this.listings, tip, () => commitListing(this.repository, tip));
  }

  private absolute(paths: Iterable<string>): string[] {
    return [...paths].map((path) => join(this.repository.root, path));
  }
}
