// What a branch has done since some commit.
import { isOwnFile } from "#files";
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
  const flags = ["--reverse", "--no-merges", "--no-renames", "--no-show-signature", "--name-only"];
  const output = repository.ask(["log", "-z", "--format=%x01%H %s", ...flags, ...range, "--"]);
  return (output ?? "")
    .split("\u0001")
    .slice(1)
    .map((record) => {
      const [line = "", ...files] = record.replace("\0\n", "\0").split("\0").slice(0, -1);
      const space = line.indexOf(" ");
      return { id: line.slice(0, space), subject: line.slice(space + 1), files };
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
  const commits =
    repository.commit(tip) && repository.answer("rev-list", tip, "--", `:(literal)${path}`);
  return commits ? commits.split("\n").at(-1) : undefined;
}

/** The branch's last commit before a time, in any form that Git reads. */
export function commitBefore(repository: Repository, time: string): string | undefined {
  const head = repository.commit("HEAD");
  return (
    (head && repository.answer("rev-list", "-1", "--first-parent", `--before=${time}`, head)) ||
    undefined
  );
}

/** When each of these files was last committed, the latest first. It takes one process. */
export function commitTimes(repository: Repository, paths: ReadonlySet<string>) {
  const times = new Map<string, string>();
  if (!repository.commit("HEAD")) return times;
  const tops = new Set([...paths].map((path) => `:(literal)${path.replace(/\/.*/s, "")}`));
  const flags = ["--format=%x01%cI", "--name-only", "--no-renames", "--no-show-signature"];
  let time = "";
  for (const record of repository.records("log", ...flags, "--", ...tops)) {
    const path = record.replace(/^\n/, "");
    if (record.startsWith("\u0001")) time = record.slice(1);
    else if (paths.has(path) && !times.has(path)) times.set(path, time);
  }
  return times;
}

/** The last commit that HEAD has in common with another. */
export function forkPoint(repository: Repository, commit: string): string | undefined {
  return repository.answer("merge-base", commit, "HEAD");
}

/** The files, from the root, that hold any of these texts. Git searches them, less those that it ignores. */
export function filesHolding(
  repository: Repository,
  texts: readonly string[],
  globs: readonly string[],
): string[] {
  const args = ["grep", "-z", "-l", "-I", "-F", "--untracked", "-f", "-", "--", ...globs];
  return texts.length > 0
    ? (repository.ask(args, texts.join("\n")) ?? "").split("\0").slice(0, -1)
    : [];
}

/** The files that match an extended regular expression in any case, from the root. */
export function filesMatching(repository: Repository, patterns: readonly string[]): string[] {
  const args = ["grep", "-z", "-l", "-I", "-i", "-E", "--untracked", "-f", "-", "--", ":!*.md"];
  return patterns.length > 0
    ? (repository.ask(args, patterns.join("\n")) ?? "").split("\0").slice(0, -1)
    : [];
}

/** For each line of a file, the commit that wrote it. Empty for a file that is not committed. */
export function authorsOf(repository: Repository, path: string): string[] {
  const { stdout } = repository.run(["blame", "--porcelain", "--", path], { highestStatus: 128 });
  return stdout.match(/^[\da-f]{40,64}(?= \d+ \d+)/gm) ?? [];
}

/** The commits around these files, the latest first. Each has those of them that it added, and all that it changed. */
export function commitsOver(
  repository: Repository,
  paths: readonly string[],
): { id: string; added: string[]; changed: string[] }[] {
  if (!repository.commit("HEAD")) return [];
  const wanted = new Set(paths);
  const tops = new Set(paths.map((path) => `:(literal)${path.replace(/\/.*/s, "")}`));
  const output = repository.ask([
    "log",
    "-z",
    "--format=%x01%H",
    "--name-status",
    "--no-renames",
    "--no-show-signature",
    "--",
    ...tops,
  ]);
  return (output ?? "").split("\u0001").map((commit) => {
    const files = [...commit.matchAll(/([A-Z])\0([^\0]+)\0/g)].filter(([, , path = ""]) =>
      wanted.has(path),
    );
    return {
      id: /^\w*/.exec(commit)?.[0] ?? "",
      added: files.flatMap(([, status, path = ""]) => (status === "A" ? path : [])),
      changed: files.map(([, , path = ""]) => path),
    };
  });
}

/** For each file that a commit after the plan's first one has changed, up to `base`, the last such commit. */
export function changesSincePlan(
  repository: Repository,
  plan: string,
  base: string,
): Map<string, string> {
  const first = firstCommitOf(repository, plan, base);
  const commits = new Map<string, string>();
  const flags = ["--format=%x01%h", "--name-only", "--no-renames", "--no-show-signature"];
  let commit = "";
  for (const record of first
    ? repository.records("log", ...flags, `${first}..${base}`, "--")
    : []) {
    const path = record.replace(/^\n/, "");
    if (record.startsWith("\u0001")) commit = record.slice(1);
    else if (!commits.has(path)) commits.set(path, commit);
  }
  return commits;
}
