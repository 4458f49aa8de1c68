// Questions about the log: which commits there are, and what they have changed.
import { cached } from "#kernel";
import type { CommitFacts } from "#kernel";
import type { Repository } from "./repository.ts";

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
export function firstCommitOf(repository: Repository, path: string, tip: string) {
  if (!repository.commit(tip)) return undefined;
  return repository.lines("rev-list", tip, "--", `:(literal)${path}`).at(-1);
}

/** The branch's last commit before a time, in any form that Git reads. */
export function commitBefore(repository: Repository, time: string): string | undefined {
  const head = repository.commit("HEAD");
  return head && repository.lines("rev-list", "-1", "--first-parent", `--before=${time}`, head)[0];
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
export function changesSincePlan(repository: Repository, plan: string, base: string) {
  const first = firstCommitOf(repository, plan, base);
  const commits = new Map<string, string>();
  for (const { short, changed } of first ? logOf(repository, [`${first}..${base}`, "--"]) : [])
    for (const path of changed) cached(commits, path, () => short);
  return commits;
}
