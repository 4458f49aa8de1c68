import { join } from "node:path";
import { overlay } from "#files";
import type { Contents } from "#files";
import { relativePath } from "#kernel";
import { forkPoint } from "./branch.ts";
import { readDiffs } from "./commits.ts";
import type { Diff } from "./commits.ts";
import { between, filesToJudge, since } from "./comparison.ts";
import type { Comparison } from "./comparison.ts";
import { mergeTexts } from "./conflicts.ts";
import { amended, commitListing } from "./listing.ts";
import type { GitEntry } from "./listing.ts";
import { Repository } from "./repository.ts";
import { Snapshot } from "./snapshot.ts";

// What one session has done in a checkout: its edits and its commits, and not what it has pulled in.

/** Where a checkout stood when a session began. */
export interface Checkpoint {
  readonly head: string | null;
  readonly branch: string | null;
  /** How many entries the reflog of HEAD had. */
  readonly moves?: number | undefined;
}

/** How the reflog names the making of a commit, as opposed to a move to one. */
const MAKES =
  /^(?:commit|cherry-pick|revert|am\b|[^:]*\((?:pick|continue|reword|squash|fixup|edit)\)|[^:]*: Merge made)/;

export function checkpointOf(repository: Repository): Checkpoint {
  const head = repository.commit("HEAD") ?? null;
  return { head, branch: repository.branch(), moves: head ? reflogOf(repository).length : 0 };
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
): Comparison {
  const head = repository.commit("HEAD");
  const tips = head ? [head, ...repository.merging()] : [];
  const known = start.head === head ? head : start.head && repository.commit(start.head);
  const own = head && head !== known ? commitsMadeSince(repository, start) : new Set<string>();
  const isCarried =
    start.head === null ||
    (known &&
      (known === head ||
        start.branch === repository.branch() ||
        forkPoint(repository, known) === known));
  // On another branch, the session began at the last commit there that is not its own.
  const base = (isCarried ? known : head && lastForeign(repository, head, own)) ?? undefined;

  const range = between(repository, { base, tips });
  const atBase = commitListing(repository, base);
  const incoming = new Map<string, GitEntry | undefined>();
  const contents = new Map([...unsaved].filter(([file]) => isCarried ?? !range.before.stat(file)));
  for (const tip of foreignTips(repository, base, tips, own)) {
    for (const [path, { before, after }] of broughtBy(repository, base, tip)) {
      const file = join(repository.root, path);
      const ours = amended(atBase, incoming).get(path);
      const text = (entry?: GitEntry) =>
        entry ? new TextDecoder().decode(repository.checkedOut(entry.object, path)) : "";
      if (
        isRead(file) &&
        (contents.has(file) || (ours?.object !== before?.object && ours?.object !== after?.object))
      ) {
        const texts = {
          base: text(before),
          ours: String(contents.get(file) ?? text(ours)),
          theirs: text(after),
        };
        const merged = mergeTexts(repository, texts, {
          labels: { ours: "ours", theirs: "theirs" },
          size: 7,
        });
        // Where the two sides conflict, nothing says what the session started from but its last commit.
        contents.set(
          file,
          merged.conflicts === 0 ? merged.text : (repository.fileAt("HEAD", path) ?? null),
        );
      }
      incoming.set(path, after);
    }
  }
  if (incoming.size === 0)
    return {
      ...range,
      before: overlay(range.before, contents),
      files: [...new Set([...filesToJudge(range), ...contents.keys()])],
    };

  const uncommitted = new Set(since(repository, "HEAD").files);
  const atHead = commitListing(repository, head);
  const isTheirs = (file: string) => {
    const path = relativePath(repository.root, file);
    return (
      incoming.has(path) &&
      incoming.get(path)?.object === atHead.get(path)?.object &&
      !uncommitted.has(file)
    );
  };
  const changed = new Set([
    ...filesToJudge(range),
    ...[...incoming.keys()].map((path) => join(repository.root, path)),
  ]);
  const differing = new Set([...changed].map((file) => relativePath(repository.root, file)));
  return {
    ...range,
    before: overlay(new Snapshot(repository, amended(atBase, incoming), differing), contents),
    files: [...new Set([...[...changed].filter((file) => !isTheirs(file)), ...contents.keys()])],
  };
}

/** The newest entry comes first. */
function reflogOf(repository: Repository): string[] {
  return repository.records(
    "log",
    "--walk-reflogs",
    "--no-show-signature",
    "--format=%H %gs",
    "HEAD",
    "--",
  );
}

function commitsMadeSince(
  repository: Repository,
  { moves = 0 }: Checkpoint,
): Set<string> | undefined {
  const entries = reflogOf(repository);
  if (entries.length === 0) return undefined;
  const made = entries.slice(0, entries.length - moves).flatMap((entry) => {
    const space = entry.indexOf(" ");
    return MAKES.test(entry.slice(space + 1)) ? entry.slice(0, space) : [];
  });
  return new Set(made);
}

function lastForeign(
  repository: Repository,
  head: string,
  own: ReadonlySet<string> = new Set(),
): string | undefined {
  const line = repository.answer(
    "rev-list",
    "--first-parent",
    `--max-count=${own.size + 1}`,
    head,
    "--",
  );
  return line?.split("\n").find((commit) => !own.has(commit));
}

/** The newest commits that came from elsewhere. With no reflog to tell, all count as the session's own. */
function foreignTips(
  repository: Repository,
  base: string | undefined,
  tips: readonly string[],
  own: ReadonlySet<string> | undefined,
): string[] {
  if (!own || tips.every((tip) => tip === base)) return own ? [] : tips.slice(1);
  const lines =
    repository.answer("rev-list", "--parents", ...tips, ...(base ? [`^${base}`] : []), "--") ?? "";
  const foreign = (lines.match(/.+/g) ?? [])
    .map((line) => line.split(" "))
    .filter(([id = ""]) => !own.has(id));
  const parents = new Set(foreign.flatMap((ids) => ids.slice(1)));
  return foreign.flatMap(([id = ""]) => (parents.has(id) ? [] : id)).reverse();
}

/** What a commit has changed since it parted from `base`. */
function broughtBy(repository: Repository, base: string | undefined, tip: string): Diff["files"] {
  const parent = base && repository.answer("merge-base", base, tip);
  if (!parent)
    return new Map([...commitListing(repository, tip)].map(([path, after]) => [path, { after }]));
  const diff: Diff = { parent, files: new Map() };
  readDiffs(repository, [{ id: tip, diffs: [diff] }]);
  return diff.files;
}
