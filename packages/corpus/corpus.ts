// Finds the documents, asks their packs for summaries, and joins those into plans.
import { posix, resolve } from "node:path";
import { claimOrSkip, inTurn, whereItLooked } from "#commands";
import type { CheckOptions } from "#commands";
import { findTargets } from "#config";
import type { Project, Target } from "#config";
import { disk } from "#files";
import type { Tree } from "#files";
import { notInBaseline } from "#history";
import { byPlace, cached, isExpected, lint, messageOf, stackOf, toDiagnostic } from "#kernel";
import type { Claim, Diagnostic } from "#kernel";
import { joinParts, toPart } from "./overview.ts";
import type { Overview, Part, Reading } from "./overview.ts";

export interface Unread {
  readonly path: string;
  readonly reason: string;
}

export interface CorpusOptions extends Pick<CheckOptions, "onProgress"> {
  readonly withDiagnostics?: boolean;
  readonly withTasks?: boolean;
  /** By default, the disk. */
  readonly tree?: Tree;
}

export async function readCorpus(base: Project, paths: readonly string[], options: CorpusOptions) {
  const project = base.over(options.tree ?? disk);
  const found = await findTargets(project, paths);
  const parts = new Map<string, Part[]>();
  const unlisted: Diagnostic[] = [];
  const unreadable: Unread[] = [];

  for await (const target of inTurn(found, options.onProgress)) {
    const claim = claimOrSkip(target, { allowUnmatched: options.tree !== undefined });
    if (typeof claim !== "object") continue;
    const all = options.withDiagnostics ? lint(target.workspace, claim) : [];
    const shown = notInBaseline(target.workspace, claim.document, all)
      .sort(byPlace)
      .map(toDiagnostic);
    const part = partOf(target, claim, { all, shown, withTasks: options.withTasks });
    if (typeof part === "string") unreadable.push({ path: target.shown, reason: part });
    if (typeof part === "object") cached(parts, part.plan, () => []).push(part);
    else for (const diagnostic of shown) unlisted.push(diagnostic);
  }

  // A document that does not speak for its plan, such as an earlier version, still counts against it.
  const others = new Map<string | undefined, Diagnostic[]>();
  for (const diagnostic of unlisted)
    cached(others, holderOf(diagnostic.path, parts), () => []).push(diagnostic);
  const all = [...parts].map(([plan, own]) => joinParts(own, others.get(plan) ?? []));
  const [plans, prototypes] = [all.filter((plan) => !isPrototype(plan)), all.filter(isPrototype)];
  const places = paths.map((path) => resolve(project.cwd, path));
  const isEmpty = plans.length === 0 && unreadable.length === 0 && unlisted.length === 0;
  return {
    plans,
    /** Standalone mock-ups, which have facts but are not plans. */
    prototypes,
    unreadable,
    /** Those of the files that belong to none of the plans. */
    diagnostics: [
      ...(others.get(undefined) ?? []),
      ...prototypes.flatMap((each) => each.diagnostics),
    ],
    /** Where the run looked, if it found no plan. */
    emptyNote: isEmpty ? whereItLooked(project, places) : undefined,
  };
}

/** What a document says of its plan, or the reason why that cannot be had. */
function partOf(target: Target, claim: Claim, reading: Reading): Part | string | undefined {
  if (claim.problem) return claim.problem.message;
  try {
    return toPart(target, claim, reading);
  } catch (error) {
    // Git has refused, which says nothing of this plan.
    if (isExpected(error)) throw error;
    return `The summary of ${claim.kind.id} failed: ${stackOf(error) ?? messageOf(error)}`;
  }
}

/** The plan whose folder holds a path. */
function holderOf(path: string, plans: ReadonlyMap<string, unknown>): string | undefined {
  const folder = posix.dirname(path);
  if (plans.has(folder)) return folder;
  return folder === posix.dirname(folder) ? undefined : holderOf(folder, plans);
}

function isPrototype({ facts }: Overview): boolean {
  return facts.length > 0 && facts.every(({ kind }) => kind === "prototype");
}
