// What a branch has done since some commit.
import type { CommitFacts } from "#kernel";
import { isOwnFile } from "../write/writer.ts";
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
