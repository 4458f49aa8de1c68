import { resolve } from "node:path";
import { findTargets } from "#config";
import type { Project, ProjectOptions, Target } from "#config";
import { disk, overlay, union } from "#files";
import type { Comparison } from "#git";
import { BaselineUpdate, judgePlans, notInBaseline, withoutEchoes } from "#history";
import { byPlace, claimOf, groupBy, lint, listOf, nearMiss, UsageError } from "#kernel";
import type { Claim, FullDiagnostic } from "#kernel";
import { droppedPlans } from "./dropped-plans.ts";
import { fixFile } from "./fix.ts";
import { inTurn } from "./in-turn.ts";
import { idlePacks, noPlans } from "./not-checked.ts";
import { compare, POLICY, RangeJudge } from "./range.ts";
import type { RangeOptions } from "./range.ts";
import type { CheckResult, Report } from "./report.ts";

export interface CheckOptions extends ProjectOptions, RangeOptions {
  /** Files and folders. By default, the working directory. */
  readonly paths?: readonly string[] | undefined;
  /** Checks this text as if it were saved at that path, in place of `paths`. */
  readonly unsaved?: { readonly path: string; readonly text: string | Uint8Array } | undefined;
  readonly fix?: boolean | undefined;
  /** Records the diagnostics of today in the baseline, in place of reporting them. */
  readonly updateBaseline?: boolean | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
  /** Passes over a named file that no pack claims, which is otherwise a usage error. */
  readonly allowUnmatched?: boolean | undefined;
}

export async function runCheck(base: Project, options: CheckOptions): Promise<CheckResult> {
  rejectIncompatibleFlags(options);
  const { unsaved } = options;
  const paths = unsaved ? [unsaved.path] : options.paths?.length ? options.paths : ["."];
  const places = paths.map((path) => resolve(base.cwd, path));

  // A ref that Git does not know must stop the run before any fix is written.
  let comparison = compare(base, places, options);
  const fixes = options.fix
    ? await fixAll(base, paths, options, comparison)
    : { fixed: 0, failures: [] };
  if (fixes.fixed > 0) comparison = compare(base, places, options);

  let project = base.over(unsaved ? await withUnsaved(base, unsaved) : disk);
  if (comparison && options.staged) {
    project = base.over(comparison.after).configuredBy(comparison.after, comparison.files);
  }
  if (comparison && unsaved) {
    const files = [...new Set([...comparison.files, ...places])];
    comparison = { ...comparison, after: union(project.tree, comparison.after, () => true), files };
  }

  const judge = comparison && new RangeJudge(project, comparison);
  const { files, skipped, diagnostics, notes } = await lintAll(project, paths, options, judge);
  const ofChanges = (await judge?.finish(places, options)) ?? [];
  const checked = new Set(files.map(({ path }) => path));
  const dropped = comparison && (await droppedPlans(project, comparison, places, checked));
  const all = [
    fixes.failures,
    withoutEchoes(diagnostics, ofChanges),
    ofChanges,
    dropped?.diagnostics ?? [],
  ]
    .flat()
    .sort(byPlace);

  const isEmpty = files.length === 0 && all.length === 0;
  const emptyNote = isEmpty
    ? await noPlans(project, places, skipped, options, comparison)
    : undefined;
  return {
    files,
    skipped,
    diagnostics: all,
    fixed: fixes.fixed,
    emptyNote,
    notes: [...notes, ...(dropped?.notes ?? []), ...idlePacks(project)],
  };
}

/**
 * Returns the claim of a pack on the file, or why it is skipped.
 * Returns undefined for a file that is not a plan.
 */
export function claimOrSkip(
  { workspace, path, shown, named }: Target,
  { allowUnmatched }: CheckOptions,
): Claim | string | undefined {
  if (workspace.config.ignore.match(path)) return `It matches "ignore" in the config.`;
  const claim = claimOf(workspace, path, named);
  if (claim) return claim;

  const pack = nearMiss(workspace, path, named);
  const lookalike =
    pack && `It does not look like a ${pack} document; --preset ${pack} would claim it.`;
  if (!named) return lookalike;
  if (allowUnmatched) return lookalike ?? "No pack claims it.";
  const packs = listOf(workspace.config.packs.keys());
  const hint = `${lookalike ?? `The packs in use are ${packs}.`} --allow-unmatched passes over such files.`;
  throw new UsageError(`No pack claims ${shown}.`, hint);
}

function rejectIncompatibleFlags({
  unsaved,
  fix,
  paths,
  since,
  staged,
  updateBaseline,
}: CheckOptions): void {
  if (unsaved && (fix || paths?.length || staged || updateBaseline)) {
    throw new UsageError(
      "--stdin-filename cannot be used with --fix, --staged, --update-baseline or paths.",
    );
  }
  if (staged && (fix || since !== undefined)) {
    throw new UsageError("--staged reads the index, so it cannot be used with --fix or --since.");
  }
}

/** The workspace may know the file by another name, which leads through a link. */
async function withUnsaved(project: Project, { path, text }: NonNullable<CheckOptions["unsaved"]>) {
  const file = resolve(project.cwd, path);
  const target = await project.targetOf(file);
  const names = [file, target.workspace.absolute(target.path)];
  return overlay(disk, new Map(names.map((name) => [name, text])));
}

async function lintAll(
  project: Project,
  paths: readonly string[],
  options: CheckOptions,
  judge?: RangeJudge,
) {
  const found = await findTargets(project, paths);
  const files: Report["files"][number][] = [];
  const skipped: Report["skipped"][number][] = [];
  const diagnostics: FullDiagnostic[][] = [];
  const update = options.updateBaseline ? new BaselineUpdate() : undefined;

  for await (const target of inTurn(found, options.onProgress)) {
    const claim = claimOrSkip(target, options);
    if (typeof claim === "string") skipped.push({ path: target.shown, reason: claim });
    if (typeof claim !== "object") continue;

    const { workspace, path, shown } = target;
    files.push({ path: shown, pack: claim.kind.pack });
    const all = lint(workspace, claim);
    diagnostics.push(
      update ? update.add(workspace, path, all) : notInBaseline(workspace, claim.document, all),
    );
    await judge?.take(workspace.absolute(path));
  }
  const notes = (await update?.save([...project.workspaces.values()])) ?? [];
  return { files, skipped, diagnostics: diagnostics.flat(), notes };
}

async function fixAll(
  project: Project,
  paths: readonly string[],
  options: CheckOptions,
  range?: Comparison,
) {
  const ofPlans = range ? await judgePlans(project, range, POLICY) : [];
  const ofRange = groupBy(ofPlans, ({ path, fixable }) => (fixable ? path : undefined));
  // Every target is claimed before the first write, so that a usage error changes nothing.
  const fixable: { target: Target; claim: Claim }[] = [];
  for await (const target of inTurn(await findTargets(project.over(disk), paths))) {
    const claim = claimOrSkip(target, options);
    const hasFix =
      typeof claim === "object" &&
      (ofRange.has(target.shown) || lint(target.workspace, claim).some(({ fixable }) => fixable));
    if (hasFix) fixable.push({ target, claim });
  }

  const result = { fixed: 0, failures: [] as FullDiagnostic[] };
  for (const { target, claim } of fixable) {
    const outcome = await fixFile(project, target, claim, ofRange.get(target.shown));
    if (typeof outcome === "boolean") result.fixed += Number(outcome);
    else result.failures.push(outcome);
  }
  return result;
}
