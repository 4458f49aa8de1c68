// The two ends of `--since` and `--staged`, found with a fixed number of Git processes.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { disk, union } from "#files";
import type { Tree } from "#files";
import { quote, UsageError } from "#kernel";
import type { Ends } from "./commits.ts";
import { historyOf } from "./history.ts";
import type { History } from "./history.ts";
import { commitListing, indexListing } from "./listing.ts";
import type { Repository } from "./repository.ts";
import { Snapshot } from "./snapshot.ts";

export interface Comparison {
  readonly before: Tree;
  readonly after: Tree;
  /** The absolute paths that were added, changed or deleted. */
  readonly files: readonly string[];
  /** For a Git range, the commits in it. */
  readonly history?: History | undefined;
}

const DEEPEN = 'Run "git fetch --unshallow", or in GitHub Actions check out with "fetch-depth: 0".';

/** From the merge base of `ref` and HEAD to the working tree. */
export function since(repository: Repository, ref: string): Comparison {
  return between(repository, endsOf(repository, ref));
}

/** From a commit to the working tree. */
export function between(repository: Repository, ends: Ends): Comparison {
  const { base } = ends;
  const changed = base ? differences(repository, base) : repository.records("ls-files");
  const untracked = repository.records("ls-files", "--others", "--exclude-standard");
  const { present, absent } = unwatched(repository, new Set(changed));
  const differing = new Set([...changed, ...present]);
  // A file outside a sparse checkout is not deleted. It is as the index has it.
  const outside = new Set(repository.absolute(absent));
  const listing = absent.length > 0 ? indexListing(repository) : new Map<string, never>();
  const index = new Snapshot(repository, listing, new Set(absent));
  return {
    before: new Snapshot(repository, commitListing(repository, base), differing),
    after: union(disk, index, (file) => outside.has(file)),
    files: repository.absolute(new Set([...differing, ...untracked])),
    history: historyOf(repository, ends, differing),
  };
}

/** A merge can drop all that one side did to a file, which then shows no change from the base. */
export function filesToJudge({ files, history }: Comparison): string[] {
  const merged = history?.mergeParents.flatMap((parent) => [...parent.files]) ?? [];
  return [...new Set([...files, ...merged])];
}

/** The files of a commit, with the text of `paths` as it was then. */
export function committed(repository: Repository, commit: string, paths: readonly string[]): Tree {
  return new Snapshot(repository, commitListing(repository, commit), new Set(paths));
}

/** From HEAD to the index. */
export function staged(repository: Repository): Comparison {
  const ends = endsOf(repository, "HEAD");
  const { base } = ends;
  const head = commitListing(repository, base);
  const changed = new Set(differences(repository, "--cached", ...(base ? [base] : [])));
  const { present, absent } = unwatched(repository, changed);
  const unstaged = [...differences(repository), ...present, ...absent];
  // A file that was only announced, with `git add -N`, is in the index and will not be committed.
  const entries = [...indexListing(repository)];
  const index = new Map(entries.filter(([path]) => head.has(path) || changed.has(path)));
  const differing = new Set([...changed, ...unstaged]);
  return {
    before: new Snapshot(repository, head, differing),
    after: new Snapshot(repository, index, new Set(unstaged)),
    files: repository.absolute(changed),
    history: historyOf(repository, ends, differing),
  };
}

/**
 * A merge that is not committed yet has the base that it will have once it is. From HEAD, that
 * is where its sides parted, since each may have added to a log.
 */
export function endsOf(repository: Repository, ref: string): Ends {
  const tips = repository.tips();
  if (ref !== "HEAD") return { base: mergeBase(repository, ref, tips), tips };
  const fork = tips.length > 1 ? repository.answer("merge-base", "--octopus", ...tips) : undefined;
  return { base: fork ?? tips[0], tips };
}

function mergeBase(repository: Repository, ref: string, tips: readonly string[]): string {
  const { isShallow } = repository;
  const commit = repository.commit(ref);
  if (!commit) {
    const hint = isShallow
      ? `This is a shallow clone, whose fetch depth may leave it out. ${DEEPEN}`
      : 'Give a branch, tag or commit, and "git fetch" one that is only on the remote.';
    throw new UsageError(`Git knows no commit ${quote(ref)}.`, hint);
  }
  const base = tips.length > 0 && repository.answer("merge-base", commit, ...tips);
  if (base) return base;
  const hint = isShallow
    ? `This is a shallow clone, whose fetch depth does not reach the merge base. ${DEEPEN}`
    : "Give a commit from the history of this branch.";
  throw new UsageError(`${quote(ref)} and HEAD have no commit in common.`, hint);
}

function differences(repository: Repository, ...against: string[]): string[] {
  const flags = ["--name-only", "--no-renames", "--ignore-submodules=dirty"];
  return repository.records("diff", ...flags, ...against, "--");
}

/** Of the files that Git does not watch, those on the disk, and the `changed` ones that are not. */
function unwatched(repository: Repository, changed: ReadonlySet<string>) {
  const present: string[] = [];
  const absent: string[] = [];
  for (const path of repository.unwatched()) {
    if (existsSync(join(repository.root, path))) present.push(path);
    else if (changed.has(path)) absent.push(path);
  }
  return { present, absent };
}
