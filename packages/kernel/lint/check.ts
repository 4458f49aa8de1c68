import { resolve } from "node:path";
import { droppedPlans } from "../changes/dropped-plans.ts";
import { compare, judgeRange } from "../changes/range.ts";
import type { RangeOptions } from "../changes/range.ts";
import type { Project, ProjectOptions } from "../config/project.ts";
import { UsageError } from "../errors.ts";
import { disk, overlay, union } from "../files/tree.ts";
import type { Claim } from "../files/workspace-files.ts";
import { listOf } from "../text/phrases.ts";
import { fixFile } from "../write/fix.ts";
import { BaselineUpdate, notInBaseline } from "./baseline.ts";
import { byPlace } from "./diagnostic.ts";
import type { Finding } from "./diagnostic.ts";
import type { CheckResult, Report } from "./report.ts";
import { Targets } from "./targets.ts";
import type { Target } from "./targets.ts";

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
  rejectConflicts(options);
  const { unsaved } = options;
  const paths = unsaved ? [unsaved.path] : options.paths?.length ? options.paths : ["."];
  const places = paths.map((path) => resolve(base.cwd, path));

  // A ref that Git does not know must stop the run before any fix is written.
  let comparison = compare(base, places, options);
  const fixes = options.fix ? await fixAll(base, paths, options) : { fixed: 0, failures: [] };
  if (fixes.fixed > 0) comparison = compare(base, places, options);

  let [project, tree] = [base, unsaved ? await withUnsaved(base, unsaved) : disk];
  if (comparison && options.staged) {
    const changed = new Set(comparison.files);
    tree = comparison.after;
    project = base.configuredBy(union(tree, disk, (file) => !changed.has(file)));
  }
  if (comparison && unsaved) {
    const files = [...new Set([...comparison.files, ...places])];
    comparison = { ...comparison, after: union(tree, comparison.after, () => true), files };
  }

  const targets = new Targets(project, tree);
  const { files, skipped, findings } = await lintAll(targets, paths, options);
  const ofChanges = comparison ? await judgeRange(project, comparison, places, options) : [];
  const checked = new Set(files.map(({ path }) => path));
  const dropped = comparison && (await droppedPlans(project, comparison, places, checked));
  const all = [fixes.failures, findings, ofChanges, dropped?.findings ?? []].flat().sort(byPlace);

  const isEmpty = files.length === 0 && all.length === 0;
  const emptyNote = isEmpty ? noPlans(targets, places, skipped, options) : undefined;
  return {
    files,
    skipped,
    findings: all,
    fixed: fixes.fixed,
    emptyNote,
    notes: dropped?.notes ?? [],
  };
}

/** The claim on a target, or the reason to list it as skipped, or nothing for a stranger. */
export function claimOrSkip(
  { engine, path, shown, named }: Target,
  { allowUnmatched }: CheckOptions,
): Claim | string | undefined {
  const { workspace } = engine;
  if (workspace.config.ignore.match(path)) return `It matches "ignore" in the config.`;
  const claim = workspace.claim(path, named);
  if (claim && "document" in claim) return claim;

  const lookalike =
    claim &&
    `It does not look like a ${claim.lookalikeOf} document; --preset ${claim.lookalikeOf} would claim it.`;
  if (!named) return lookalike;
  if (allowUnmatched) return lookalike ?? "No pack claims it.";
  const packs = listOf(workspace.config.packs.keys(), "and");
  const hint = `${lookalike ?? `The packs in use are ${packs}.`} --allow-unmatched passes over such files.`;
  throw new UsageError(`No pack claims ${shown}.`, hint);
}

function rejectConflicts({
  unsaved,
  fix,
  paths,
  since,
  staged,
  updateBaseline,
}: CheckOptions): void {
  if (unsaved && (fix || paths?.length || staged || updateBaseline)) {
    throw new UsageError(
      "--stdin-filename goes with neither --fix, --staged, --update-baseline nor paths.",
    );
  }
  if (staged && (fix || since !== undefined)) {
    throw new UsageError("--staged reads the index, so it goes with neither --fix nor --since.");
  }
}

/** The workspace may know the file by another name, which leads through a link. */
async function withUnsaved(project: Project, { path, text }: NonNullable<CheckOptions["unsaved"]>) {
  const file = resolve(project.cwd, path);
  const target = await new Targets(project, disk).ofFile(file, true);
  const names = [file, target.engine.workspace.absolute(target.path)];
  return overlay(disk, new Map(names.map((name) => [name, text])));
}

async function lintAll(targets: Targets, paths: readonly string[], options: CheckOptions) {
  const found = await targets.find(paths);
  const files: Report["files"][number][] = [];
  const skipped: Report["skipped"][number][] = [];
  const findings: Finding[][] = [];
  const update = options.updateBaseline ? new BaselineUpdate() : undefined;

  for (const [index, target] of found.entries()) {
    options.onProgress?.(index, found.length);
    const claim = claimOrSkip(target, options);
    if (typeof claim === "string") skipped.push({ path: target.shown, reason: claim });
    if (typeof claim !== "object") continue;

    const { engine, path, shown } = target;
    files.push({ path: shown, pack: claim.kind.pack });
    if (update) update.add(engine.workspace, path, engine.lint(claim));
    else findings.push(notInBaseline(engine.workspace, claim.document, engine.lint(claim)));
  }
  await update?.save([...targets.engines.values()].map(({ workspace }) => workspace));
  return { files, skipped, findings: findings.flat() };
}

async function fixAll(project: Project, paths: readonly string[], options: CheckOptions) {
  // Every target is claimed before the first write, so that a usage error changes nothing.
  const fixable = (await new Targets(project, disk).find(paths)).flatMap((target) => {
    const claim = claimOrSkip(target, options);
    const hasFix = typeof claim === "object" && target.engine.lint(claim).some((f) => f.fixable);
    return hasFix ? [{ target, claim }] : [];
  });

  const result = { fixed: 0, failures: [] as Finding[] };
  for (const { target, claim } of fixable) {
    const outcome = await fixFile(target, claim);
    if (typeof outcome === "boolean") result.fixed += Number(outcome);
    else result.failures.push(outcome);
  }
  return result;
}

/** For a run that found no plan. */
export function whereItLooked({ engines }: Targets, places: readonly string[]): string {
  const kinds = [...engines.keys()].flatMap((config) => config.kinds);
  const globs = new Set(kinds.flatMap((kind) => kind.globs.patterns[0] ?? []));
  const wanted = [...globs].filter((glob) => !glob.startsWith("!"));
  return `No plans were found in ${listOf(places, "or")}. Looked for ${wanted.join(", ")}.`;
}

/** With nothing configured, finding no plan most likely means the wrong folder, and is no pass. */
function noPlans(
  targets: Targets,
  places: readonly string[],
  skipped: Report["skipped"],
  options: CheckOptions,
): string {
  const configs = [...targets.engines.keys()];
  const note = whereItLooked(targets, places);
  const chosen = [options.preset ?? []].flat().length > 0 || configs.some(({ file }) => file);
  if (chosen || options.allowUnmatched) return note;
  const hints = skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}`);
  throw new UsageError(note, [...hints, "Run planlint init to choose a protocol."].join("\n"));
}
