// The content of a working tree, in a form that stays the same when that content is committed.
import { lstatSync, readlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { disk, isOwnFile } from "#files";
import { Repository } from "#git-base";
import { memoize } from "#kernel";
import { allAdded, diffsOf } from "./commits.ts";
import type { GitEntry } from "./listing.ts";

/** A commit, and the files that differ from it. It takes no more than `git status` to find. */
export interface Content {
  /** Null before the first commit. */
  readonly head: string | null;
  /** By path: Git's ID of the file in that commit, and as it is. Each is null where it is missing. */
  readonly files: Readonly<Record<string, readonly [committed: Id, actual: Id]>>;
}

/** That of an executable file ends in `+x`. */
type Id = string | null;

function idOf(entry: Partial<GitEntry> | undefined): Id {
  if (!entry?.object || /^0+$/.test(entry.object)) return null;
  return entry.mode === "100755" ? `${entry.object}+x` : entry.object;
}

export function contentOf(repository: Repository): Content {
  const flags = ["--porcelain=v2", "--branch", "--no-ahead-behind", "--no-renames", "-uall"];
  let head: Id = null;
  const committed = new Map<string, Id>();
  const modes = new Map<string, string | undefined>();
  for (const record of repository.records("status", ...flags, "--ignore-submodules=none")) {
    head ??= /^# branch\.oid (\w+)$/.exec(record)?.[1] ?? null;
    const [, mode, modeNow, object, tracked, untracked] =
      /^(?:1 \S+ \S+ (\d+) \d+ (\d+) (\w+) \w+|u(?: \S+){9}) (.*)|^\? (.*?)\/?$/s.exec(record) ??
      [];
    const path = tracked ?? untracked;
    if (path === undefined || isOwnFile(path) || committed.has(path)) continue;
    committed.set(path, idOf({ mode, object }));
    modes.set(path, modeNow ?? modeOnDisk(repository, path));
  }
  const objects = idsOf(repository, [...committed.keys()]);
  const idNow = (path: string) => idOf({ mode: modes.get(path), object: objects.get(path) });
  const files = [...committed].map(([path, id]) => [path, [id, idNow(path)]] as const);
  return { head, files: Object.fromEntries(files.filter(([, [was, is]]) => was !== is)) };
}

/** The mode that Git would give to a file that it does not track yet. */
function modeOnDisk(repository: Repository, path: string): string | undefined {
  const facts = lstatSync(join(repository.root, path), { throwIfNoEntry: false });
  const isExecutable = facts?.isFile() && (facts.mode & 0o100) !== 0;
  return isExecutable && keepsModes(repository) ? "100755" : undefined;
}

const keepsModes = memoize(
  (repository: Repository) => repository.answer("config", "--bool", "core.fileMode") !== "false",
);

function idsOf(repository: Repository, paths: readonly string[]): Map<string, string | undefined> {
  const ids = new Map<string, string | undefined>();
  const regular: string[] = [];
  for (const path of paths) {
    const file = join(repository.root, path);
    // A file may have taken the place of the folder.
    if (disk.stat(dirname(file))?.type !== "folder") continue;
    const facts = lstatSync(file, { throwIfNoEntry: false });
    if (facts?.isFile()) regular.push(path);
    else if (facts?.isSymbolicLink())
      ids.set(path, String(repository.ask(["hash-object", "--stdin"], readlinkSync(file))).trim());
    else if (facts?.isDirectory()) ids.set(path, idOfSubmodule(file));
  }
  if (regular.length === 0) return ids;
  const quoted = regular.map((path) => (/^"|[\r\n]/.test(path) ? JSON.stringify(path) : path));
  const output = String(repository.ask(["hash-object", "--stdin-paths"], `${quoted.join("\n")}\n`));
  const lines = output.split("\n");
  for (const [index, path] of regular.entries()) ids.set(path, lines[index]);
  return ids;
}

function idOfSubmodule(folder: string): string | undefined {
  if (!lstatSync(join(folder, ".git"), { throwIfNoEntry: false })) return undefined;
  const { head, files } = contentOf(new Repository(folder));
  return (head ?? "") + (Object.keys(files).length > 0 ? JSON.stringify(files) : "");
}

/** For each earlier content, the paths at which `now` differs. Undefined where its commit is gone. */
export function differencesFrom(repository: Repository, earlier: readonly Content[], now: Content) {
  const between = commitDiffs(repository, earlier, now.head);
  return earlier.map(({ head, files }) => {
    const changed = head === now.head ? new Map<string, never>() : between.get(head);
    if (!changed) return undefined;
    const paths = new Set([...Object.keys(files), ...changed.keys(), ...Object.keys(now.files)]);
    const [was, is] = [new Map(Object.entries(files)), new Map(Object.entries(now.files))];
    return [...paths].filter((path) => {
      const step = changed.get(path);
      // Where the two commits agree on a file, either record tells what they have.
      const common = (was.get(path) ?? is.get(path))?.[0] ?? null;
      const [from, to] = step ? [idOf(step.before), idOf(step.after)] : [common, common];
      return (was.get(path) ?? [from, from])[1] !== (is.get(path) ?? [to, to])[1];
    });
  });
}

/** What changed from each earlier commit to `head`, with a fixed number of processes. */
function commitDiffs(repository: Repository, earlier: readonly Content[], head: Id) {
  const others = new Set(earlier.map((content) => content.head).filter((id) => id !== head));
  if (head === null || others.size === 0) return new Map<Id, never>();
  const commits = [...others].filter((id) => id !== null);
  const steps = repository.existing("commit", commits).map((parent) => ({ commit: head, parent }));
  const diffs = diffsOf(repository, steps);
  const byStart = new Map(diffs.map(({ parent = null, files }) => [parent, files]));
  return others.has(null) ? byStart.set(null, allAdded(repository, head)) : byStart;
}
