import { resolve } from "node:path";
import type { Project, ProjectOptions } from "../config/project.ts";
import { UsageError } from "../errors.ts";
import { disk, overlay } from "../files/tree.ts";
import type { Tree } from "../files/tree.ts";
import type { Claim } from "../files/workspace-files.ts";
import { listOf } from "../text/phrases.ts";
import { fixFile } from "../write/fix.ts";
import { byPlace, isError, toDiagnostic } from "./diagnostic.ts";
import type { Diagnostic, Finding } from "./diagnostic.ts";
import { Targets } from "./targets.ts";
import type { Target } from "./targets.ts";

export interface CheckOptions extends ProjectOptions {
  /** Files and folders. By default, the working directory. */
  readonly paths?: readonly string[] | undefined;
  /** Checks this text as if it were saved at that path, in place of `paths`. */
  readonly unsaved?: { readonly path: string; readonly text: string | Uint8Array } | undefined;
  readonly fix?: boolean | undefined;
  /** Passes over a named file that no pack claims, which is otherwise a usage error. */
  readonly allowUnmatched?: boolean | undefined;
}

/** What `check --format json` prints. */
export interface Report {
  readonly version: 1;
  readonly files: readonly { readonly path: string; readonly pack: string }[];
  readonly skipped: readonly { readonly path: string; readonly reason: string }[];
  readonly diagnostics: readonly Diagnostic[];
  readonly summary: { readonly errors: number; readonly warnings: number };
}

export interface CheckResult extends Pick<Report, "files" | "skipped"> {
  readonly findings: readonly Finding[];
  /** How many files `fix` changed. */
  readonly fixed: number;
  /** Where the run looked, if it found no plan. */
  readonly emptyNote: string | undefined;
}

export async function runCheck(project: Project, options: CheckOptions): Promise<CheckResult> {
  const { unsaved } = options;
  if (unsaved && (options.fix || options.paths?.length)) {
    throw new UsageError("--stdin-filename goes with neither --fix nor paths.");
  }
  const paths = unsaved ? [unsaved.path] : options.paths?.length ? options.paths : ["."];
  const tree: Tree = unsaved
    ? overlay(disk, new Map([[resolve(project.cwd, unsaved.path), unsaved.text]]))
    : disk;

  const fixes = options.fix ? await fixAll(project, paths, options) : { fixed: 0, failures: [] };
  const targets = new Targets(project, tree);
  const files: Report["files"][number][] = [];
  const skipped: Report["skipped"][number][] = [];
  const findings = [fixes.failures];
  for (const target of await targets.find(paths)) {
    const claim = claimOrSkip(target, options);
    if (typeof claim === "string") skipped.push({ path: target.shown, reason: claim });
    else if (claim) {
      files.push({ path: target.shown, pack: claim.kind.pack });
      findings.push(target.engine.lint(claim));
    }
  }

  const emptyNote = files.length === 0 ? noPlans(targets, paths, skipped, options) : undefined;
  return { files, skipped, findings: findings.flat().sort(byPlace), fixed: fixes.fixed, emptyNote };
}

export function toReport({ files, skipped, findings }: CheckResult): Report {
  const errors = findings.filter(isError).length;
  const summary = { errors, warnings: findings.length - errors };
  return { version: 1, files, skipped, diagnostics: findings.map(toDiagnostic), summary };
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

/** With nothing configured, finding no plan most likely means the wrong folder, and is no pass. */
function noPlans(
  { engines, project }: Targets,
  paths: readonly string[],
  skipped: Report["skipped"],
  options: CheckOptions,
): string {
  const configs = [...engines.keys()];
  const globs = configs.flatMap(({ kinds }) =>
    kinds.flatMap((kind) => kind.globs.patterns[0] ?? []),
  );
  const places = paths.map((path) => resolve(project.cwd, path));
  const note = `No plans were found in ${listOf(places, "or")}. Looked for ${[...new Set(globs)].join(", ")}.`;

  const chosen = [options.preset ?? []].flat().length > 0 || configs.some(({ file }) => file);
  if (chosen || options.allowUnmatched) return note;
  const hints = skipped.map(({ path, reason }) => `Skipped ${path}: ${reason}`);
  throw new UsageError(note, [...hints, "Run planlint init to choose a protocol."].join("\n"));
}
