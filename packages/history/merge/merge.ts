// `planlint merge`: resolves what it can be sure of in the plans that Git could not merge.
import { dirname, resolve } from "node:path";
import type { Project, TreeWorkspace } from "#config";
import { decode, diffOf, disk, overlay, ReadOnce, realPath, transact } from "#files";
import type { Tree, Write } from "#files";
import { conflictsOf, filesToJudge, goesFirst, mergeTexts, since } from "#git";
import type { Comparison, Conflict, Repository } from "#git";
import { judgeChange } from "#history";
import type { Policy } from "#history";
import {
  count,
  isError,
  isExpected,
  isInside,
  listOf,
  Refusal,
  relativePath,
  UsageError,
} from "#kernel";
import type { Claim } from "#kernel";
import { joinSides } from "./join.ts";
import { hasMarkers, readMarked } from "./markers.ts";

export interface MergeOptions {
  /** Files and folders. By default, the whole repository. */
  readonly paths?: readonly string[] | undefined;
  /** Gives the diff, and writes nothing. */
  readonly dryRun?: boolean | undefined;
}

export interface MergeResult {
  /** The files that have no conflict now, and are ready to be staged. */
  readonly joined: readonly string[];
  /** Those that need a person. */
  readonly left: readonly { path: string; message: string; hint: string; command?: string }[];
  readonly diff?: string;
}

/** What all the files of one run share. */
interface Run {
  readonly project: Project;
  readonly repository: Repository;
  readonly first: "ours" | "theirs";
  readonly fromHead: Comparison;
  /** The deleted files. One may be the old name of a plan. */
  readonly gone: readonly string[];
}

interface Attempt {
  readonly writes: readonly Write[];
  /** Why conflicts are left, even after the writes. */
  readonly refusal?: Refusal | UsageError;
}

/** Evidence is local, so a tick from another branch may have none here. */
const POLICY: Policy = {
  via: "range",
  actor: "unknown",
  newErrors: "beyond baseline",
  except: ["planlint/evidence"],
};

const BY_HAND = "Resolve it by hand, keep what each side has added, and then run git add on it.";

export async function merge(project: Project, options: MergeOptions = {}): Promise<MergeResult> {
  const { cwd } = project;
  const repository = project.repositories.neededBy("merge", cwd);
  const conflicts = askedFor(cwd, conflictsOf(repository), options.paths ?? []);
  const fromHead = since(repository, "HEAD");
  const gone = filesToJudge(fromHead).filter((file) => !disk.stat(file));
  // With no config, the working directory is the root, and inside a plan's folder no glob matches.
  const whole =
    (await project.configAt()).file === undefined ? project.movedTo(repository.root) : project;
  const run = { project: whole, repository, first: goesFirst(repository), fromHead, gone };

  const result = { joined: [] as string[], left: [] as MergeResult["left"][number][] };
  const written: Write[] = [];
  for (const [file, conflict] of conflicts) {
    const path = relativePath(realPath(cwd), file);
    const { writes, refusal } = await mergeFile(run, file, conflict, options);
    written.push(...writes);
    if (refusal) {
      const { message, hint = BY_HAND, commands: [command] = [] } = refusal;
      result.left.push({ path, message, hint, ...(command && { command }) });
    } else result.joined.push(path);
  }
  return options.dryRun ? { ...result, diff: diffOf(written, realPath(cwd)) } : result;
}

function askedFor(cwd: string, all: ReadonlyMap<string, Conflict>, paths: readonly string[]) {
  const holds = (path: string, file: string) => isInside(realPath(resolve(cwd, path)), file);
  const withoutConflict = paths.filter(
    (path) => ![...all.keys()].some((file) => holds(path, file)),
  );
  const missing = withoutConflict.find((path) => !disk.stat(resolve(cwd, path)));
  if (missing !== undefined) throw new UsageError(`${missing} does not exist.`);
  const asked = [...all].filter(([file]) => !paths.length || paths.some((p) => holds(p, file)));
  if (asked.length > 0) return asked;
  throw new Refusal(
    `Git has no conflict${paths.length > 0 ? ` in ${listOf(paths, "or")}` : ""}, so there is nothing to merge.`,
    "Run this once a merge, a rebase or a cherry-pick has stopped at a conflict, and before git add.",
  );
}

async function mergeFile(run: Run, file: string, conflict: Conflict, { dryRun }: MergeOptions) {
  const prepare = (tree: Tree) => attempt(run, tree, file, conflict);
  try {
    if (!conflict.ours || !conflict.theirs)
      throw new Refusal("One side has deleted or moved it.", "Choose with git add or git rm.");
    return await (dryRun ? prepare(new ReadOnce()) : transact(dirname(file), prepare));
  } catch (error) {
    // One file that cannot be merged does not stop the others.
    if (!isExpected(error)) throw error;
    return { writes: [], refusal: error };
  }
}

async function attempt(run: Run, tree: Tree, file: string, conflict: Conflict): Promise<Attempt> {
  const { workspace, path } = await run.project.over(tree).targetOf(file);
  const claim = workspace.claim(path);
  if (!claim) throw new Refusal("It is not a plan.", "Resolve it, and then run git add on it.");
  if (claim.problem && !claim.conflicts) throw new Refusal(claim.problem.message);

  if (["unset", "binary"].includes(run.repository.attribute("merge", file)))
    throw new Refusal("An attribute keeps Git from merging it, so it has no markers to work from.");

  const before = claim.document.sourceCode.raw;
  const { text: after, conflicts } = merged(run, workspace, claim, conflict);
  const writes = after === before ? [] : [{ file, before, after }];
  if (conflicts > 0) {
    const message = `It has ${count(conflicts, "conflict")} that planlint cannot resolve.`;
    return { writes, refusal: new Refusal(message) };
  }

  const files = [file, ...run.gone];
  const change = { ...run.fromHead, after: overlay(tree, new Map([[file, after]])), files };
  const errors = (await judgeChange(run.project, change, POLICY)).filter(isError);
  const error = errors.find((each) => each.path === workspace.show(path));
  if (!error) return { writes };
  throw writes.length > 0
    ? new Refusal(`The two sides together would break ${error.rule}: ${error.message}`)
    : new Refusal(`It has no markers, and breaks ${error.rule}: ${error.message}`, error);
}

/** What a person has resolved already stays. A file that nobody has touched is merged anew. */
function merged(run: Run, workspace: TreeWorkspace, claim: Claim, conflict: Conflict) {
  const { repository } = run;
  const { sourceCode, path } = claim.document;
  const file = workspace.realPath(path);
  const size = Number(repository.attribute("conflict-marker-size", file)) || 7;
  const stage = (name: keyof Conflict) => decode(conflict[name]?.() ?? new Uint8Array());
  const stages = { ours: stage("ours").raw, theirs: stage("theirs").raw };
  const quotesMarkers = hasMarkers(stages.ours, size) || hasMarkers(stages.theirs, size);
  const isMarked = !quotesMarkers && hasMarkers(sourceCode.text, size);
  if (!claim.conflicts && !isMarked) return { text: sourceCode.raw, conflicts: 0 };

  const marked = isMarked ? readMarked(sourceCode.raw, size) : undefined;
  if (!marked)
    throw new Refusal("planlint cannot tell its conflict markers apart from its content.");
  const style = { labels: marked.labels, size };

  // Where the sides have two bases, Git merges those first, and may leave longer markers in that.
  const longer = new RegExp(`^(?:[<|>]{${size + 2},} .*|={${size + 2}}(?:==)*)\n`, "gm");
  const base = sourceCode.withLineEnds(stage("base").text.replace(longer, ""));
  const autoMerge = repository.fileAt("AUTO_MERGE", relativePath(repository.root, file));
  const isAsGitLeftIt =
    Buffer.from(autoMerge ?? []).toString() === sourceCode.raw ||
    mergeTexts(repository, { base, ...stages }, style).text === sourceCode.raw;
  const sides = isAsGitLeftIt ? stages : marked;

  const swapped = run.first === "theirs";
  const [first, second] = swapped ? [sides.theirs, sides.ours] : [sides.ours, sides.theirs];
  const joined = joinSides(workspace, claim, { base, first, second });
  const [ours, theirs] = swapped ? [joined.second, joined.first] : [joined.first, joined.second];
  const result = mergeTexts(repository, { base: joined.base, ours, theirs }, style);
  if (result.conflicts === 0) joined.verify(result.text);
  const isSame = joined.first === first && joined.second === second;
  return isSame && result.conflicts > 0 ? { ...result, text: sourceCode.raw } : result;
}
