// The one way to judge a change, whether it is a Git range, an agent's edit, an action or a fix.
import type { Project } from "#config";
import { overlay } from "#files";
import type { Contents, Tree } from "#files";
import type { Comparison } from "#git";
import { isError, withoutKnown } from "#kernel";
import type { Actor, FullDiagnostic } from "#kernel";
import type { Gain } from "#plan";
import { notInBaseline } from "../baseline/baseline.ts";
import { newConflicts, newErrors, runChangeRules, runGates } from "../checks.ts";
import { changeAt } from "../pairs.ts";
import type { Change } from "../pairs.ts";
import { findPlanChanges } from "../plans.ts";
import { relatedTo, siblingsOf } from "../related.ts";
import { findChanges } from "../changes.ts";
import { committedVersions } from "./commits.ts";
import { onceEach, withMerges } from "./merges.ts";
import { runPlanRules } from "./plan-rules.ts";
import type { PlanPolicy } from "./plan-rules.ts";

export interface Policy extends PlanPolicy {
  /** What was written before this change, and may be where its items have gone. */
  readonly arrived?: readonly Gain[];
  /** Whether the rules for whole plans run. By default they do, with the change rules, unless it is an action. */
  readonly planRules?: boolean;
  /** Whether the change rules run. By default they do. */
  readonly changeRules?: boolean;
  /** Also reports the errors that a document did not have before: all, or those not in the baseline. */
  readonly newErrors?: "all" | "beyond baseline";
  /** Whether the files count as named by the user. */
  readonly named?: boolean;
}

export async function judgeChange(
  project: Project,
  comparison: Comparison,
  policy: Policy,
): Promise<FullDiagnostic[]> {
  const found = await findChanges(project, comparison, policy);
  const changes = await withMerges(project, comparison, found);
  const whole = changes.filter(({ parent }) => parent === undefined);
  const judged = policy.newErrors ? [...whole, ...relatedChanges(whole, policy)] : [];
  const broken = (policy.changeRules === false ? [] : changes).map((change) => {
    const committed = () => committedVersions(project, comparison, change);
    return { change, diagnostics: runChangeRules(change, policy, committed) };
  });
  const conflicts = policy.via === "range" ? whole.flatMap(newConflicts) : [];
  const ofDocuments = onceEach(broken);
  const { planRules = policy.changeRules !== false && policy.via !== "action" } = policy;
  const ofPlans = planRules ? await judgePlans(project, comparison, policy, ofDocuments) : [];
  const errors = judged.flatMap((change) => newErrorsOf(change, policy));
  return [...ofDocuments, ...ofPlans, ...conflicts, ...withoutEchoes(errors, ofPlans)];
}

/**
 * Runs the rules for whole plans.
 * @param found What the other change rules have reported.
 */
export async function judgePlans(
  project: Project,
  comparison: Comparison,
  policy: Policy,
  found: readonly FullDiagnostic[] = [],
): Promise<FullDiagnostic[]> {
  const { plans } = await findPlanChanges(project, comparison, policy.arrived);
  return plans.flatMap((plan) => runPlanRules(plan, policy, found));
}

/** What a lint finds at the very place of a change's error with a fix has the same cause. */
export function withoutEchoes(
  diagnostics: readonly FullDiagnostic[],
  causes: readonly FullDiagnostic[],
) {
  const placeOf = ({ path, line, column }: FullDiagnostic) => `${path}:${line}:${column}`;
  const places = new Set(causes.filter((each) => each.fixable && isError(each)).map(placeOf));
  return diagnostics.filter((each) => !places.has(placeOf(each)));
}

/** Runs the write gates on files, whether or not a pack claims them. */
export async function judgeWrites(project: Project, files: Iterable<string>) {
  const diagnostics: FullDiagnostic[][] = [];
  for (const file of files) {
    const { workspace, path } = await project.targetOf(file);
    diagnostics.push(runGates(workspace, path));
  }
  return diagnostics.flat();
}

/** The change that saving these texts would make. `null` stands for a deleted file. */
export function changeTo(before: Tree, contents: Contents): Comparison {
  return { before, after: overlay(before, contents), files: [...contents.keys()] };
}

/** The documents that did not change, and may have gained errors from those that did. */
function relatedChanges(changes: readonly Change[], { via }: Policy): Change[] {
  // An action is refused only for what its pack has declared, and not for a guess.
  const related = via === "action" ? siblingsOf : relatedTo;
  const sides = changes.flatMap(({ before, after }) =>
    [before, after].flatMap(({ claim }) =>
      claim ? { claim, past: before.workspace, present: after.workspace } : [],
    ),
  );
  const seen = new Set(sides.map(({ claim, present }) => present.absolute(claim.document.path)));
  return sides.flatMap(({ claim, past, present }) =>
    related(present, claim.kind, claim.document.path).flatMap((path) => {
      if (seen.has(present.absolute(path)) || !present.mayClaim(path)) return [];
      seen.add(present.absolute(path));
      return changeAt(path, { past, present, named: false }) ?? [];
    }),
  );
}

function newErrorsOf(change: Change, policy: Policy): FullDiagnostic[] {
  const { claim, workspace } = change.after;
  const errors = newErrors(change, policy.except);
  if (!claim || policy.newErrors === "all") return errors;
  return notInBaseline(workspace, claim.document, errors);
}

/** The steps of a change that only a person may take, each as the error that an agent would get. */
export async function humanStepsIn(
  project: Project,
  comparison: Comparison,
): Promise<FullDiagnostic[]> {
  const judge = (actor: Actor) =>
    judgeChange(project, comparison, { via: "range", actor, planRules: false });
  const asAgent = await judge("agent");
  return asAgent.length > 0 ? withoutKnown(asAgent, await judge("unknown")) : [];
}
