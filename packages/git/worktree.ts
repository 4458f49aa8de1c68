// Questions about the working tree, less the files that Git ignores. Paths start at the root.
import { isOwnFile } from "#files";
import type { Repository } from "./repository.ts";

/**
 * The files that differ between a commit and the working tree, new ones included. With no commit, every file is new.
 * One that has moved has `from`. Both paths start at the root.
 */
export function changedFiles(repository: Repository, commit: string | undefined) {
  const flags = ["-z", "--name-status", "--find-renames", "--ignore-submodules=dirty"];
  const output = (commit && repository.ask(["diff", ...flags, commit, "--"])) ?? "";
  // Each record is a status and a path, as in "M␀path␀", or for a move "R90␀from␀path␀".
  const records = output.matchAll(/(?:R\d+\0([^\0]*)|\w+)\0([^\0]*)\0/gy);
  const changed = [...records].map(([, from, path = ""]) => ({ path, from }));
  const listed = ["--others", "--exclude-standard", ...(commit ? [] : ["--cached"])];
  const added = repository.records("ls-files", ...listed);
  for (const path of added) changed.push({ path, from: undefined });
  return changed.filter(({ path }) => !isOwnFile(path));
}

/** The files that hold any of these texts. */
export function filesHolding(repository: Repository, texts: readonly string[], globs: string[]) {
  return grep(repository, texts, ["-F", "--", ...globs]);
}

/** The files that match an extended regular expression, in any case. */
export function filesMatching(repository: Repository, patterns: readonly string[]): string[] {
  return grep(repository, patterns, ["-i", "-E", "--", ":!*.md"]);
}

function grep(repository: Repository, patterns: readonly string[], rest: string[]): string[] {
  const args = ["grep", "-z", "-l", "-I", "--untracked", "-f", "-", ...rest];
  const output = patterns.length > 0 ? repository.ask(args, patterns.join("\n")) : undefined;
  return output?.split("\0").slice(0, -1) ?? [];
}

/** For each line of a file, the commit that wrote it. Empty for a file that is not committed. */
export function authorsOf(repository: Repository, path: string): string[] {
  const { stdout } = repository.run(["blame", "--porcelain", "--", path], { highestStatus: 128 });
  return stdout.match(/^[\da-f]{40,64}(?= \d+ \d+)/gm) ?? [];
}
