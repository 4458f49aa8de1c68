// What commits have changed. It takes one Git process, however many there are.
import { commitListing } from "./listing.ts";
import type { GitEntry } from "./listing.ts";
import type { Repository } from "./repository.ts";

/** The ends of a range. */
export interface Ends {
  /** Undefined before the first commit, when everything is new. */
  readonly base: string | undefined;
  /** HEAD and, in a merge that is not committed yet, what is being merged into it. */
  readonly tips: readonly string[];
}

/** By path. An entry is undefined on the side that has no such file. */
export type Differences = Map<string, { readonly before?: GitEntry; readonly after?: GitEntry }>;

/** The way to a commit from an earlier one. */
export interface Diff {
  readonly commit: string;
  /** Undefined for a first commit. */
  readonly parent: string | undefined;
  readonly files: Differences;
}

/** The commits that lead to the tips and not to the base, each with its parents. */
export function commitsBetween(repository: Repository, { base, tips }: Ends, ...order: string[]) {
  if (tips.every((tip) => tip === base)) return [];
  const range = [...tips, ...(base ? [`^${base}`] : []), "--"];
  return repository.lines("rev-list", "--parents", ...order, ...range).map((line) => {
    const [commit = "", ...parents] = line.split(" ");
    return { commit, parents };
  });
}

/** One for each parent of each commit of a range, with parents before their children. */
export function diffsBetween(repository: Repository, ends: Ends): Diff[] {
  const commits = commitsBetween(repository, ends, "--topo-order", "--reverse");
  const steps = commits.flatMap(({ commit, parents }) =>
    (parents.length > 0 ? parents : [undefined]).map((parent) => ({ commit, parent })),
  );
  return diffsOf(repository, steps);
}

export function diffsOf(repository: Repository, steps: readonly Omit<Diff, "files">[]): Diff[] {
  if (steps.length === 0) return [];
  const pairs = steps.map(({ commit, parent }) => (parent ? `${commit} ${parent}` : commit));
  const flags = ["-z", "--stdin", "--always", "--root", "-r", "--no-renames"];
  const output = String(repository.ask(["diff-tree", ...flags], `${pairs.join("\n")}\n`));
  const diffs = steps.map((step): Diff => ({ ...step, files: new Map() }));
  let index = -1;
  // Each pair is answered with the commit's ID, and then a record for each file.
  for (const match of output.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]*)\0|\w+\0/gy)) {
    const [, oldMode, newMode, oldObject, newObject, path] = match;
    const sides = { before: entryOf(oldMode, oldObject), after: entryOf(newMode, newObject) };
    if (path === undefined) index++;
    else diffs[index]?.files.set(path, sides);
  }
  return diffs;
}

/** Every file of a commit, as if the commit had added it. */
export function allAdded(repository: Repository, commit: string): Differences {
  return new Map([...commitListing(repository, commit)].map(([path, after]) => [path, { after }]));
}

function entryOf(mode = "", object = ""): GitEntry | undefined {
  return mode === "000000" ? undefined : { mode, object };
}
