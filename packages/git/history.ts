import type { Tree } from "#files";
import { cached, groupBy, relativePath } from "#kernel";
import { blobReader, keyOf } from "./blobs.ts";
import type { Stored } from "./blobs.ts";
import { diffsBetween } from "./commits.ts";
import type { Diff, Ends } from "./commits.ts";
import { amended, commitListing, storedFile } from "./listing.ts";
import type { GitEntry, Listing } from "./listing.ts";
import type { Repository } from "./repository.ts";
import { Snapshot } from "./snapshot.ts";

export type History = ReturnType<typeof historyOf>;

/**
 * What lies between the ends of a range. It costs the same few processes, however long it is.
 * @param changed The paths at which the working tree or the index differs from the base.
 */
export function historyOf(repository: Repository, ends: Ends, changed: ReadonlySet<string>) {
  const { tips } = ends;
  const diffs = diffsBetween(repository, ends);
  const commits = [...groupBy(diffs, ({ commit }) => commit).values()];
  const written = commits.flatMap(writtenBy);
  const writtenAt = groupBy(written, ({ path }) => path);
  const touched = new Set(diffs.flatMap(({ files }) => [...files.keys()]));
  const differing = new Set([...changed, ...touched]);

  // A version from before the range is left out, since the base already includes it.
  const unseen = new Set(written.map(keyOf));
  const merges = commits.filter((steps) => steps.length > 1).flat();
  const past = merges.map((diff) => {
    const versions = replacedBy(diff).filter((each) => unseen.delete(keyOf(each)));
    const files = repository.absolute(versions.map(({ path }) => path));
    return { commit: diff.parent ?? "", files: new Set(files) };
  });
  const unmerged = new Set(tips.length > 1 ? repository.absolute(differing) : []);
  const pending = tips.map((commit) => ({ commit, files: unmerged }));

  const listings = new Map<string, Listing>();
  const listingOf = (tip: string) => cached(listings, tip, () => commitListing(repository, tip));
  const latestAt = (tip: string) =>
    [...differing].flatMap((path) => storedFile(path, listingOf(tip).get(path)));
  const everyVersion = () => [...diffs.flatMap(replacedBy), ...tips.flatMap(latestAt)];
  const readBlob = blobReader(repository, everyVersion);

  /** For each commit but a tip, the step to one child of it. */
  const onward = new Map(diffs.map((diff) => [diff.parent, diff]));
  const trees = new Map<string, Tree>();
  /** Starts from a tip, and undoes each step. */
  function rewoundTo(commit: string): Tree {
    const undone = new Map<string, GitEntry | undefined>();
    let tip = commit;
    for (let step = onward.get(tip); step; step = onward.get(tip)) {
      for (const [path, { before }] of step.files) if (!undone.has(path)) undone.set(path, before);
      tip = step.commit;
    }
    return new Snapshot(repository, amended(listingOf(tip), undone), differing, readBlob);
  }

  return {
    /** Every file that a commit of the range has touched. All these paths are absolute. */
    files: repository.absolute(touched),
    /** The parents of each merge, with the files that the merge did not take from them as they were. */
    mergeParents: [...past, ...pending].filter(({ files }) => files.size > 0),
    /** The commits that wrote a version of a file, the oldest first. */
    commitsOf: (file: string) =>
      writtenAt.get(relativePath(repository.root, file))?.map(({ commit }) => commit) ?? [],
    /** A commit of the range, or a parent of one. */
    treeAt: (commit: string) => cached(trees, commit, () => rewoundTo(commit)),
  };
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
