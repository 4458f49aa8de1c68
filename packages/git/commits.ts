// The commits of a range and what each changed, read with two Git processes.
import type { GitEntry } from "./listing.ts";
import type { Repository } from "./repository.ts";

export interface Commit {
  readonly id: string;
  /** One for each parent. A first commit has one, with no parent. */
  readonly diffs: readonly Diff[];
}

export interface Diff {
  readonly parent: string | undefined;
  /** By path. An entry is undefined on the side that has no such file. */
  readonly files: Map<string, { readonly before?: GitEntry; readonly after?: GitEntry }>;
}

/** The commits that lead to `tips` and not to `base`, with parents before their children. */
export function commitsBetween(
  repository: Repository,
  base: string | undefined,
  tips: readonly string[],
): Commit[] {
  if (tips.every((tip) => tip === base)) return [];
  const range = [...tips, ...(base ? [`^${base}`] : []), "--"];
  const lines = repository.answer("rev-list", "--parents", "--topo-order", "--reverse", ...range);
  const commits = (lines?.match(/.+/g) ?? []).map((line): Commit => {
    const [id = "", ...parents] = line.split(" ");
    const all = parents.length > 0 ? parents : [undefined];
    return { id, diffs: all.map((parent) => ({ parent, files: new Map() })) };
  });

  readDiffs(repository, commits);
  return commits;
}

/** Fills in the files of every diff, with one process. */
export function readDiffs(repository: Repository, commits: readonly Commit[]): void {
  if (commits.length === 0) return;
  const pairs = commits.flatMap(({ id, diffs }) =>
    diffs.map(({ parent }) => (parent ? `${id} ${parent}\n` : `${id}\n`)),
  );
  const flags = ["-z", "--stdin", "--always", "--root", "-r", "--no-renames"];
  const output = String(repository.ask(["diff-tree", ...flags], pairs.join("")));
  const diffs = commits.flatMap((commit) => commit.diffs);
  let index = -1;
  // Each pair is answered with the commit's ID, and then a record for each file.
  for (const match of output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)\0|\w+\0/gy)) {
    const [, oldMode, newMode, oldObject, newObject, path] = match;
    if (path === undefined) index++;
    else {
      const sides = { before: entryOf(oldMode, oldObject), after: entryOf(newMode, newObject) };
      diffs[index]?.files.set(path, sides);
    }
  }
}

function entryOf(mode = "", object = ""): GitEntry | undefined {
  return mode === "000000" ? undefined : { mode, object };
}
