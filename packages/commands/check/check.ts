import { resolve } from "node:path";
import { findTargets } from "#config";
import type { Project, ProjectOptions } from "#config";
import { disk, overlay, union } from "#files";
import { BaselineUpdate, judgePlans, notInBaseline, withoutEchoes } from "#history";
import { byPlace, lint, UsageError } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { droppedPlans } from "./dropped-plans.ts";
import { claimOrSkip, inTurn } from "./files.ts";
import type { ClaimOptions } from "./files.ts";
import { fixAll } from "./fix.ts";
import { idlePacks, noPlans } from "./not-checked.ts";
import { compare, POLICY, rangeJudge } from "./range.ts";
import type { RangeOptions } from "./range.ts";
import type { CheckResult, Report } from "./report.ts";

export interface CheckOptions extends ProjectOptions, RangeOptions, ClaimOptions {
  /** Files and folders. By default, the working directory. */
  readonly paths?: readonly string[] | undefined;
  /** Checks this text as if it were saved at that path, in place of `paths`. */
  readonly unsaved?: { readonly path: string; readonly text: string | Uint8Array } | undefined;
  readonly fix?: boolean | undefined;
  /** Records the diagnostics of today in the baseline, in place of reporting them. */
  readonly updateBaseline?: boolean | undefined;
  readonly onProgress?: ((done: number, total: number) => void) | undefined;
}

export async function runCheck(base: Project, options: CheckOptions): Promise<CheckResult> {
  rejectIncompatibleFlags(options);
  const { unsaved } = options;
  const paths = unsaved ? [unsaved.path] : options.paths?.length ? options.paths : ["."];
  const places = paths.map((path) => resolve(base.cwd, path));

  // A ref that Git does not know must stop the run before any fix is written.
  let comparison = compare(base, places, options);
  const ofPlans = options.fix && comparison ? await judgePlans(base, comparison, POLICY) : [];
  const { fixed = 0, failures = [] } = options.fix
    ? await fixAll(base, paths, options, ofPlans)
    : {};
  if (fixed > 0) comparison = compare(base, places, options);

  let project = base.over(unsaved ? await withUnsaved(base, unsaved) : disk);
  if (comparison && options.staged) {
    project = base.over(comparison.after).configuredBy(comparison.after, comparison.files);
  }
  if (comparison && unsaved) {
    const files = [...new Set([...comparison.files, ...places])];
    comparison = { ...comparison, after: union(project.tree, comparison.after, () => true), files };
  }

  const judge = comparison && rangeJudge(project, comparison, places);
  const { files, skipped, diagnostics, notes } = await lintAll(project, paths, options, judge);
  const ofChanges = (await judge?.finish(options)) ?? [];
  const checked = new Set(files.map(({ path }) => path));
  const dropped = comparison && (await droppedPlans(project, comparison, places, checked));
  const ofRange = [...ofChanges, ...(dropped?.diagnostics ?? [])];
  const all = [...failures, ...withoutEchoes(diagnostics, ofChanges), ...ofRange].sort(byPlace);

  const isEmpty = files.length === 0 && all.length === 0;
  const emptyNote = isEmpty
    ? await noPlans(project, places, skipped, options, comparison)
    : undefined;
  notes.push(...(dropped?.notes ?? []), ...idlePacks(project));
  return { files, skipped, diagnostics: all, fixed, emptyNote, notes };
}

function rejectIncompatibleFlags(options: CheckOptions): void {
  const { unsaved, fix, paths, since, staged, updateBaseline } = options;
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
  judge?: ReturnType<typeof rangeJudge>,
) {
  const found = await findTargets(project, paths);
  const files: Report["files"][number][] = [];
  const skipped: Report["skipped"][number][] = [];
  const diagnostics: FullDiagnostic[] = [];
  const update = options.updateBaseline ? new BaselineUpdate() : undefined;

  for await (const target of inTurn(found, options.onProgress)) {
    const claim = claimOrSkip(target, options);
    if (typeof claim === "string") skipped.push({ path: target.shown, reason: claim });
    if (typeof claim !== "object") continue;

    const { workspace, path, shown } = target;
    files.push({ path: shown, pack: claim.kind.pack });
    const all = lint(workspace, claim);
    const fresh =
      update?.add(workspace, path, all) ?? notInBaseline(workspace, claim.document, all);
    for (const diagnostic of fresh) diagnostics.push(diagnostic);
    await judge?.take(workspace.absolute(path));
  }
  const notes = (await update?.save([...project.workspaces.values()])) ?? [];
  return { files, skipped, diagnostics, notes };
}
