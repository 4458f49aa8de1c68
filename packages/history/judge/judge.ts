// The one way to judge a change, whether it is a Git range, an agent's edit, an action or a fix.
import type { Project } from "#config";
import { overlay } from "#files";
import type { Contents, Tree } from "#files";
import type { Comparison } from "#git";
import { isError, withoutKnown } from "#kernel";
import type { Actor, FullDiagnostic } from "#kernel";
import { findChanges } from "../changes.ts";
import { findPlanChanges } from "../plans.ts";
import { newConflicts, runChangeRules } from "./change-rules.ts";
import { committedVersions } from "./commits.ts";
import { onceEach, withMerges } from "./merges.ts";
import { newErrorsOf, relatedChanges } from "./new-errors.ts";
import { runPlanRules } from "./plan-rules.ts";
import type { Policy } from "./policy.ts";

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

/** The change that saving these texts would make. `null` stands for a deleted file. */
export function changeTo(before: Tree, contents: Contents): Comparison {
  return { before, after: overlay(before, contents), files: [...contents.keys()] };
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
