// Finds the documents, asks their packs for summaries, and joins those into plans.
import { resolve } from "node:path";
import { claimOrSkip, notInBaseline, whereItLooked } from "#commands";
import type { CheckOptions } from "#commands";
import { findTargets } from "#config";
import type { Project, Target } from "#config";
import { disk } from "#files";
import { cached, isError, lint, messageOf, stackOf } from "#kernel";
import type { Claim } from "#kernel";
import { joinParts, toPart } from "./plan.ts";
import type { Part, Plan } from "./plan.ts";

export interface Unread {
  readonly path: string;
  readonly reason: string;
}

export interface Corpus {
  readonly plans: readonly Plan[];
  /** Standalone mock-ups, which have facts but are not plans. */
  readonly prototypes: readonly Plan[];
  readonly unreadable: readonly Unread[];
  /** Where the run looked, if it found no plan. */
  readonly emptyNote: string | undefined;
}

export interface CorpusOptions extends Pick<CheckOptions, "onProgress"> {
  readonly countErrors?: boolean;
  /** Otherwise only the tasks of a document that has evidence are read. */
  readonly withTasks?: boolean;
}

export async function readCorpus(
  base: Project,
  paths: readonly string[],
  options: CorpusOptions,
): Promise<Corpus> {
  const project = base.over(disk);
  const found = await findTargets(project, paths);
  const parts = new Map<string, Part[]>();
  const unlisted: { path: string; errors: number }[] = [];
  const unreadable: Unread[] = [];

  for (const [index, target] of found.entries()) {
    options.onProgress?.(index, found.length);
    const claim = claimOrSkip(target, {});
    if (typeof claim !== "object") continue;
    const errors = options.countErrors ? errorsIn(target, claim) : 0;
    const part = partOf(target, claim, errors, options);
    if (typeof part === "string") unreadable.push({ path: target.shown, reason: part });
    else if (part) cached(parts, part.plan, () => []).push(part);
    else if (errors > 0) unlisted.push({ path: target.shown, errors });
  }

  // A document that does not speak for its plan, such as an earlier version, still counts against it.
  const errorsBelow = (plan: string) =>
    unlisted.reduce((sum, { path, errors }) => sum + (path.startsWith(`${plan}/`) ? errors : 0), 0);
  const all = [...parts].map(([plan, own]) => joinParts(own, errorsBelow(plan)));
  const plans = all.filter((plan) => !isPrototype(plan));
  const places = paths.map((path) => resolve(project.cwd, path));
  const isEmpty = plans.length === 0 && unreadable.length === 0;
  return {
    plans,
    prototypes: all.filter(isPrototype),
    unreadable,
    emptyNote: isEmpty ? whereItLooked(project, places) : undefined,
  };
}

/** What a document says of its plan, or the reason why that cannot be had. */
function partOf(
  target: Target,
  claim: Claim,
  errors: number,
  { withTasks }: CorpusOptions,
): Part | string | undefined {
  const { kind, document, problem } = claim;
  if (problem) return problem.message;
  try {
    const summary = target.workspace.summaryOf(document);
    const needsTasks = withTasks === true || target.workspace.evidence(target.path).size > 0;
    return (
      summary &&
      toPart(target, claim, { ...summary, ...(!needsTasks && { tasks: undefined }) }, errors)
    );
  } catch (error) {
    return `The summary of ${kind.id} failed: ${stackOf(error) ?? messageOf(error)}`;
  }
}

function errorsIn({ workspace }: Target, claim: Claim): number {
  return notInBaseline(workspace, claim.document, lint(workspace, claim)).filter(isError).length;
}

function isPrototype({ facts }: Plan): boolean {
  return facts.length > 0 && facts.every(({ kind }) => kind === "prototype");
}
