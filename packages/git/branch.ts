// What a branch has done since some commit.
import { isOwnFile } from "#files";
import { cached } from "#kernel";
import type { CommitFacts } from "#kernel";
import type { Repository } from "./repository.ts";

/** A file that differs from a commit. Both paths start at the repository's root. */
export interface ChangedFile {
  readonly path: string;
  /** Where it was, if it has moved. */
  readonly from?: string | undefined;
}

/** From a commit to the working tree, new files included. With no commit, every file is new. */
export function changedFiles(repository: Repository, commit: string | undefined): ChangedFile[] {
  const flags = ["--name-status", "--find-renames", "--ignore-submodules=dirty"];
  const fields = commit ? repository.records("diff", ...flags, commit, "--") : [];
  const changed: ChangedFile[] = [];
  for (let at = 0; at < fields.length; at += 2) {
    const from = fields[at]?.startsWith("R") ? fields[++at] : undefined;
    changed.push({ path: fields[at + 1] ?? "", from });
  }
  const listed = ["--others", "--exclude-standard", ...(commit ? [] : ["--cached"])];
  const added = repository.records("ls-files", ...listed).map((path) => ({ path }));
  return [...changed, ...added].filter(({ path }) => !isOwnFile(path));
}

export function commitsAfter(repository: Repository, starts: readonly string[]): CommitFacts[] {
  if (!repository.commit("HEAD")) return [];
  const start = starts.find((commit) => repository.commit(commit));
  const trunk = repository.defaultBranch();
  const branch = repository.branch();
  // A rebase gives the earlier commits new IDs, and puts the default branch's below them.
  const range = start ? ["--cherry-pick", "--right-only", `${start}...HEAD`] : ["HEAD"];
  if (trunk && !(start && branch === trunk)) range.push(`^${trunk}`);
  // With no start, what another branch has is not this one's work.
  if (!start) range.push("--not", `--exclude=${branch}`, "--branches");
  const commits = logOf(repository, ["--reverse", "--no-merges", ...range, "--"]);
  return commits.map(({ id, subject, changed }) => ({ id, subject, files: changed }));
}

/** The commits that `git log` gives for these arguments, each with the files that it has added, and all that it has changed. */
function logOf(repository: Repository, args: readonly string[]) {
  const flags = ["--name-status", "--no-renames", "--no-show-signature"];
  const output = repository.ask(["log", "-z", "--format=%x01%H %h %cI %s", ...flags, ...args]);
  const records = (output ?? "").split("\u0001").slice(1);
  return records.map((record) => {
    const [line = "", ...fields] = record.replace("\0\n", "\0").split("\0");
    const [id = "", short = "", time = "", ...words] = line.split(" ");
    const changed = fields.filter((_, at) => at % 2 === 1);
    const added = changed.filter((_, at) => fields[at * 2] === "A");
    return { id, short, time, subject: words.join(" "), added, changed };
  });
}

/** The last commit that changed a file, which is given from the root. */
export function lastCommitOf(repository: Repository, path: string): string | undefined {
  const head = repository.commit("HEAD");
  return head && repository.answer("rev-list", "-1", head, "--", `:(literal)${path}`);
}

/** The first commit, up to `tip`, that has a file or a folder. */
export function firstCommitOf(
  repository: Repository,
  path: string,
  tip: string,
): string | undefined {
  if (!repository.commit(tip)) return undefined;
  return repository.lines("rev-list", tip, "--", `:(literal)${path}`).at(-1);
}

/** The branch's last commit before a time, in any form that Git reads. */
export function commitBefore(repository: Repository, time: string): string | undefined {
  const head = repository.commit("HEAD");
  return head && repository.lines("rev-list", "-1", "--first-parent", `--before=${time}`, head)[0];
}

/** The files, from the root, that hold any of these texts. Git searches them, less those that it ignores. */
export function filesHolding(
  repository: Repository,
  texts: readonly string[],
  globs: readonly string[],
): string[] {
  return grep(repository, texts, ["-F", "--", ...globs]);
}

/** The files that match an extended regular expression in any case, from the root. */
export function filesMatching(repository: Repository, patterns: readonly string[]): string[] {
  return grep(repository, patterns, ["-i", "-E", "--", ":!*.md"]);
}

function grep(
  repository: Repository,
  patterns: readonly string[],
  rest: readonly string[],
): string[] {
  const args = ["grep", "-z", "-l", "-I", "--untracked", "-f", "-", ...rest];
  const output = patterns.length > 0 ? repository.ask(args, patterns.join("\n")) : undefined;
  return output?.split("\0").slice(0, -1) ?? [];
}

/** For each line of a file, the commit that wrote it. Empty for a file that is not committed. */
export function authorsOf(repository: Repository, path: string): string[] {
  const { stdout } = repository.run(["blame", "--porcelain", "--", path], { highestStatus: 128 });
  return stdout.match(/^[\da-f]{40,64}(?= \d+ \d+)/gm) ?? [];
}

/** The commits around these files, the latest first. Each has those of them that it changed. */
export function commitsOver(repository: Repository, paths: readonly string[]) {
  if (!repository.commit("HEAD")) return [];
  const wanted = new Set(paths);
  const tops = new Set(paths.map((path) => `:(literal)${path.replace(/\/.*/s, "")}`));
  return logOf(repository, ["--", ...tops]).map((commit) => ({
    ...commit,
    changed: commit.changed.filter((path) => wanted.has(path)),
  }));
}

/** For each file that a commit after the plan's first one has changed, up to `base`, the last such commit. */
export function changesSincePlan(
  repository: Repository,
  plan: string,
  base: string,
): Map<string, string> {
  const first = firstCommitOf(repository, plan, base);
  const commits = new Map<string, string>();
  for (const { short, changed } of first ? logOf(repository, [`${first}..${base}`, "--"]) : [])
    for (const path of changed) cached(commits, path, () => short);
  return commits;
}
