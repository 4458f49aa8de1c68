// The two ends of `--since` and `--staged`, found with a fixed number of Git processes.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { quote, union, UsageError } from "#kernel";
import type { Tree } from "#kernel";
import { disk } from "../disk.ts";
import type { Repository } from "./repository.ts";
import { Snapshot } from "./snapshot.ts";
import type { Listing } from "./snapshot.ts";

export interface Comparison {
  readonly before: Tree;
  readonly after: Tree;
  /** The absolute paths that were added, changed or deleted. */
  readonly files: readonly string[];
}

const DEEPEN = 'Run "git fetch --unshallow", or in GitHub Actions check out with "fetch-depth: 0".';

/** From the merge base of `ref` and HEAD to the working tree. */
export function since(repository: Repository, ref: string): Comparison {
  const base = mergeBase(repository, ref);
  const changed = base ? differences(repository, base) : repository.records("ls-files");
  const untracked = repository.records("ls-files", "--others", "--exclude-standard");
  const { present, absent } = unwatched(repository, new Set(changed));
  const differing = new Set([...changed, ...present]);
  // A file outside a sparse checkout is not deleted. It is as the index has it.
  const outside = new Set(absolute(repository, absent));
  const index = new Snapshot(
    repository,
    absent.length > 0 ? indexListing(repository) : new Map(),
    new Set(absent),
  );
  return {
    before: new Snapshot(repository, commitListing(repository, base), differing),
    after: union(disk, index, (file) => outside.has(file)),
    files: absolute(repository, new Set([...differing, ...untracked])),
  };
}

/** The files of a commit, with the text of `paths` as it was then. */
export function committed(repository: Repository, commit: string, paths: readonly string[]): Tree {
  return new Snapshot(repository, commitListing(repository, commit), new Set(paths));
}

/** From HEAD to the index. A merge starts at its base, since each side may have appended to a log. */
export function staged(repository: Repository): Comparison {
  const base =
    resolveCommit(repository, "MERGE_HEAD") &&
    repository.answer("merge-base", "HEAD", "MERGE_HEAD");
  const head = commitListing(repository, base ?? resolveCommit(repository, "HEAD"));
  const changed = new Set(differences(repository, "--cached", ...(base ? [base] : [])));
  const { present, absent } = unwatched(repository, changed);
  const unstaged = [...differences(repository), ...present, ...absent];
  // A file that was only announced, with `git add -N`, is in the index and will not be committed.
  const entries = [...indexListing(repository)];
  const index = new Map(entries.filter(([path]) => head.has(path) || changed.has(path)));
  return {
    before: new Snapshot(repository, head, new Set([...changed, ...unstaged])),
    after: new Snapshot(repository, index, new Set(unstaged)),
    files: absolute(repository, changed),
  };
}

/** Undefined before the first commit, when everything is new. */
function mergeBase(repository: Repository, ref: string): string | undefined {
  const head = resolveCommit(repository, "HEAD");
  if (ref === "HEAD") return head;

  const isShallow = existsSync(join(repository.commonDir, "shallow"));
  const commit = resolveCommit(repository, ref);
  if (!commit) {
    const hint = isShallow
      ? `This is a shallow clone, whose fetch depth may leave it out. ${DEEPEN}`
      : 'Give a branch, tag or commit, and "git fetch" one that is only on the remote.';
    throw new UsageError(`Git knows no commit ${quote(ref)}.`, hint);
  }
  const base = head && repository.answer("merge-base", commit, head);
  if (base) return base;
  const hint = isShallow
    ? `This is a shallow clone, whose fetch depth does not reach the merge base. ${DEEPEN}`
    : "Give a commit from the history of this branch.";
  throw new UsageError(`${quote(ref)} and HEAD have no commit in common.`, hint);
}

function resolveCommit(repository: Repository, ref: string): string | undefined {
  return repository.answer(
    "rev-parse",
    "--verify",
    "--quiet",
    "--end-of-options",
    `${ref}^{commit}`,
  );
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

function indexListing(repository: Repository): Listing {
  return parseListing(repository.records("ls-files", "--stage"));
}

function commitListing(repository: Repository, commit: string | undefined): Listing {
  return parseListing(commit ? repository.records("ls-tree", "-r", commit) : []);
}

/** `ls-tree` and `ls-files --stage` both give a mode, an object and, after a tab, the path. */
function parseListing(records: readonly string[]): Listing {
  return new Map(
    records.map((record) => {
      const [, mode = "", object = "", path = ""] =
        /^(\d+) (?:[a-z]+ (?=\w{40}))?(\w+)(?: \d)?\t(.*)$/s.exec(record) ?? [];
      return [path, { mode, object }];
    }),
  );
}

function absolute({ root }: Repository, paths: Iterable<string>): string[] {
  return [...paths].map((path) => join(root, path));
}
