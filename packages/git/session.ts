import { statSync } from "node:fs";
import { join } from "node:path";
import { disk, overlay } from "#files";
import type { Contents } from "#files";
import { relativePath } from "#kernel";
import { allAdded, commitsBetween, diffsOf } from "./commits.ts";
import type { Differences, Ends } from "./commits.ts";
import { between, filesToJudge, since } from "./comparison.ts";
import type { Comparison } from "./comparison.ts";
import { mergeTexts } from "./conflicts.ts";
import { amended, commitListing } from "./listing.ts";
import type { GitEntry } from "./listing.ts";
import type { Repository } from "./repository.ts";
import { Snapshot } from "./snapshot.ts";

// What one session has done in a checkout: its edits and its commits, and not what it has pulled in.

/** Where a checkout stood when a session began. */
export interface Checkpoint {
  readonly head: string | null;
  readonly branch: string | null;
  /** How many entries the reflog of HEAD had. */
  readonly moves?: number | undefined;
}

export interface Work extends Comparison {
  /** Where other commits came in: the range that holds both them and the session's work. */
  readonly whole?: Comparison;
}

/** How the reflog names the making of a commit, as opposed to a move to one. */
const MAKES =
  /^(?:commit|cherry-pick|revert|am\b|[^:]*\((?:pick|continue|reword|squash|fixup|edit)\)|[^:]*: Merge made)/;

export function checkpointOf(repository: Repository): Checkpoint {
  const head = repository.commit("HEAD") ?? null;
  return { head, branch: repository.branch(), moves: head ? reflogOf(repository).length : 0 };
}

/** Where a linked worktree stood when it was made, if that was after `time`. */
export function checkpointIfNewer(repository: Repository, time: string): Checkpoint | undefined {
  if (!repository.linked || statSync(join(repository.gitDir, "commondir")).mtime < new Date(time))
    return undefined;
  const head = reflogOf(repository).at(-1)?.commit;
  return head === undefined ? undefined : { head, branch: repository.branch(), moves: 1 };
}

/**
 * From how the files would be had the session done nothing, to how they are.
 * @param unsaved The files that were not as HEAD had them when it began.
 * @param isRead Tells the files whose text matters.
 */
export function workSince(
  repository: Repository,
  start: Checkpoint,
  unsaved: Contents,
  isRead: (file: string) => boolean,
): Work {
  const tips = repository.tips();
  const [head] = tips;
  const known = start.head === head ? head : start.head && repository.commit(start.head);
  const own = head && head !== known ? commitsMadeSince(repository, start) : new Set<string>();
  const leadsHere = (commit: string) =>
    commit === head ||
    start.branch === repository.branch() ||
    repository.answer("merge-base", commit, "HEAD") === commit;
  const isCarried = known ? leadsHere(known) : start.head === null;
  // On another branch, the session began at the last commit there that is not its own.
  const base = (isCarried ? known : head && lastForeign(repository, head, own)) ?? undefined;

  const range = between(repository, { base, tips });
  const contents = new Map([...unsaved].filter(([file]) => isCarried || !range.before.stat(file)));
  const foreign = foreignTips(repository, { base, tips }, own);
  if (foreign.length === 0) {
    const files = [...new Set([...filesToJudge(range), ...contents.keys()])];
    return { ...range, before: overlay(range.before, contents), files };
  }
  const fork = base && repository.answer("merge-base", "--octopus", base, ...tips, ...foreign);
  return {
    ...range,
    ...withIncoming(repository, range, { base, foreign, contents, isRead }),
    whole: between(repository, { base: fork, tips }),
  };
}

interface Incoming {
  readonly base: string | undefined;
  /** The commits that came from elsewhere. */
  readonly foreign: readonly string[];
  /** The files that were not as `base` has them. */
  readonly contents: Contents;
  readonly isRead: (file: string) => boolean;
}

/** Moves the earlier end of a range on by what other commits have brought in. */
function withIncoming(repository: Repository, range: Comparison, options: Incoming) {
  const { base, foreign, isRead } = options;
  const contents = new Map(options.contents);
  const incoming = new Map<string, GitEntry | undefined>();
  const listing = amended(commitListing(repository, base), incoming);
  const brought = foreign.flatMap((tip) => [...broughtBy(repository, base, tip)]);
  for (const [path, { before, after }] of brought) {
    const [file, ours] = [join(repository.root, path), listing.get(path)];
    const text = (entry?: GitEntry) =>
      entry ? new TextDecoder().decode(repository.checkedOut(entry.object, path)) : "";
    const hasTwoChanges =
      contents.has(file) || ![before?.object, after?.object].includes(ours?.object);
    incoming.set(path, after);
    if (!after) contents.delete(file);
    if (!after || !hasTwoChanges || !isRead(file)) continue;
    const merged = mergeTexts(repository, {
      base: text(before),
      ours: String(contents.get(file) ?? text(ours)),
      theirs: text(after),
    });
    // Where the two sides conflict, only what was done after that was settled can be told apart.
    const settled = () =>
      repository.merging().length > 0
        ? disk.stat(file) && disk.read(file)
        : repository.fileAt("HEAD", path);
    contents.set(file, merged.conflicts === 0 ? merged.text : (settled() ?? null));
  }

  const uncommitted = new Set(since(repository, "HEAD").files);
  const atHead = commitListing(repository, repository.commit("HEAD"));
  const judged = filesToJudge(range).map((file) => relativePath(repository.root, file));
  const changed = new Set([...judged, ...incoming.keys()]);
  const isTheirs = (path: string) =>
    incoming.has(path) &&
    incoming.get(path)?.object === atHead.get(path)?.object &&
    !uncommitted.has(join(repository.root, path));
  const files = repository.absolute([...changed].filter((path) => !isTheirs(path)));
  return {
    before: overlay(new Snapshot(repository, listing, changed), contents),
    files: [...new Set([...files, ...contents.keys()])],
  };
}

/** The newest entry comes first. */
function reflogOf(repository: Repository): { commit: string; action: string }[] {
  const flags = ["--walk-reflogs", "--no-show-signature", "--format=%H %gs"];
  return repository.records("log", ...flags, "HEAD", "--").map((entry) => {
    const [commit = "", ...words] = entry.split(" ");
    return { commit, action: words.join(" ") };
  });
}

/** Undefined where there is no reflog to tell. */
function commitsMadeSince(repository: Repository, { moves = 0 }: Checkpoint) {
  const entries = reflogOf(repository);
  if (entries.length === 0) return undefined;
  const made = entries.slice(0, entries.length - moves).filter(({ action }) => MAKES.test(action));
  return new Set(made.map(({ commit }) => commit));
}

function lastForeign(repository: Repository, head: string, own = new Set<string>()) {
  const limit = `--max-count=${own.size + 1}`;
  const commits = repository.lines("rev-list", "--first-parent", limit, head, "--");
  return commits.find((commit) => !own.has(commit));
}

/** The newest commits that came from elsewhere. With no reflog to tell, all count as the session's own. */
function foreignTips(repository: Repository, ends: Ends, own?: ReadonlySet<string>): string[] {
  if (!own) return ends.tips.slice(1);
  const foreign = commitsBetween(repository, ends).filter(({ commit }) => !own.has(commit));
  const earlier = new Set(foreign.flatMap(({ parents }) => parents));
  return foreign.flatMap(({ commit }) => (earlier.has(commit) ? [] : commit)).reverse();
}

/** What a commit has changed since it parted from `base`. */
function broughtBy(repository: Repository, base: string | undefined, commit: string): Differences {
  const parent = base && repository.answer("merge-base", base, commit);
  const [diff] = parent ? diffsOf(repository, [{ commit, parent }]) : [];
  return diff?.files ?? allAdded(repository, commit);
}
