import { dirname, resolve } from "node:path";
import type { Project } from "#config";
import { diffOf, disk, overlay, ReadOnce, realPath, save, transact } from "#files";
import type { Contents, Tree, Write } from "#files";
import type { Comparison } from "#git";
import { changeTo, judgeChange, noteReopened } from "#history";
import type { Policy } from "#history";
import { isError, isExpected, isRecord, Refusal, UsageError } from "#kernel";
import type { Action, FileEdit, Outcome, Replacement, Settings } from "#kernel";
import { checkedArguments, pathsAmong, withPaths } from "./arguments.ts";
import { actionContext } from "./context.ts";
import type { World } from "./context.ts";
import type { KnownAction } from "./find.ts";
import { writesOf } from "./writes.ts";

export interface RunOptions extends Partial<World> {
  /** Works everything out and gives the diff, but writes nothing. */
  readonly dryRun?: boolean | undefined;
  /** Once it is aborted, nothing more is written. */
  readonly signal?: AbortSignal | undefined;
}

export interface ActionResult extends Pick<Outcome, "result" | "text" | "commands"> {
  readonly negative: boolean;
  readonly notes: readonly string[];
  /** In a dry run, what would be written, as a unified diff. */
  readonly diff?: string;
}

/** Locks, reads, lets the action decide, lints its result in memory, and only then writes. */
export async function runAction(
  base: Project,
  { pack, action }: KnownAction,
  given: Settings,
  options: RunOptions = {},
): Promise<ActionResult> {
  const { actor = "unknown", dryRun } = options;
  const args = checkedArguments(action, given, actor);
  const project = base.varied({ chosenPack: pack });
  const absolute = (path: string) => resolve(project.cwd, path);
  const paths = pathsAmong(action.args, args).map(absolute);
  // The first path decides the workspace.
  const [first = project.cwd] = paths;
  const home = disk.stat(first)?.type === "folder" ? first : dirname(first);

  const prepare = async (tree: Tree) => {
    const workspace = await project.over(tree).workspaceAt(home);
    const named = withPaths(action.args, args, (path) => workspace.nameOf(absolute(path)) || ".");
    const outcome = action.run(actionContext(workspace, pack, named, options));
    assertOutcome(outcome);

    const { edits = [], waive = [] } = outcome;
    const plan = (some: readonly FileEdit[]) => writesOf(workspace, some, paths);
    const writes = plan(edits.filter((edit) => !isOptional(edit)));
    if (action.readOnly && writes.length > 0) throw new Error("A read-only action has edits.");
    if (waive !== "all") {
      const change = changeTo(tree, contentsOf(writes, "after"));
      await refuseErrors(project, change, { actor, except: waive });
    }
    options.signal?.throwIfAborted();
    const folders = edits.flatMap((edit) =>
      "folder" in edit ? [workspace.absolute(edit.path)] : [],
    );
    return { outcome, writes, folders, plan };
  };

  const isReading = action.readOnly === true || dryRun === true;
  const { outcome, writes, plan } = isReading
    ? await prepare(new ReadOnce())
    : await transact(lockedFolder(project, action, first), prepare);

  const { result, text = "", commands, negative = false, notes = [], edits = [] } = outcome;
  if (dryRun) return { result, text, commands, negative, notes, diff: diffOf(writes, project.cwd) };
  if (writes.length > 0) {
    const before = overlay(disk, contentsOf(writes, "before"));
    await noteReopened(project, { before, after: disk, files: writes.map(({ file }) => file) });
  }
  const warnings = edits.filter(isOptional).flatMap((edit) => attempt(() => plan([edit]), edit));
  return { result, text, commands, negative, notes: [...notes, ...warnings] };
}

/** An action in plain JavaScript must not seem to succeed where it did nothing. */
function assertOutcome(outcome: unknown): void {
  if (outcome instanceof Promise) outcome.catch(() => undefined);
  if (isRecord(outcome) && "result" in outcome) return;
  throw new UsageError(
    "The action gave no result.",
    "Its run must return { result }, and not be async.",
  );
}

/** The lock goes by the file, not by the workspace, which may differ from writer to writer. */
function lockedFolder({ repositories, cwd }: Project, action: Action, first: string): string {
  if (action.lock === "git") return repositories.around(cwd)?.commonDir ?? cwd;
  let folder = realPath(first);
  while (disk.stat(folder)?.type !== "folder") folder = dirname(folder);
  return folder;
}

function contentsOf(writes: readonly Write[], end: "before" | "after"): Contents {
  return new Map(writes.map((write) => [write.file, write[end] ?? null]));
}

async function refuseErrors(project: Project, change: Comparison, own: Omit<Policy, "via">) {
  const policy: Policy = { ...own, via: "action", newErrors: "all", named: true };
  const errors = (await judgeChange(project, change, policy)).filter(isError);
  if (errors.length === 0) return;
  const lines = errors
    .slice(0, 10)
    .map(({ path, rule, message }) => `${path}: ${message} (${rule})`);
  throw new Refusal(["That would break the protocol.", ...lines].join("\n"), errors[0]);
}

function isOptional(edit: FileEdit): edit is Replacement & { orWarn: string } {
  return "orWarn" in edit && edit.orWarn !== undefined;
}

function attempt(plan: () => Write[], { orWarn }: { orWarn: string }): string[] {
  try {
    return save(plan()) ? [] : [orWarn];
  } catch (error) {
    if (isExpected(error)) return [orWarn];
    throw error;
  }
}
