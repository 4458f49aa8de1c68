// The one way to judge a change, whether it is a Git range, an agent's edit, an action or a fix.
import type { Project } from "#config";
import { overlay } from "#files";
import type { Contents, Tree } from "#files";
import type { Comparison } from "#git";
import type { FullDiagnostic } from "#kernel";
import { notInBaseline } from "../baseline/baseline.ts";
import { newConflicts, newErrors, runChangeRules, runGates } from "../checks.ts";
import type { ChangeOptions } from "../checks.ts";
import { changeAt } from "../pairs.ts";
import type { Change } from "../pairs.ts";
import { relatedTo, siblingsOf } from "../related.ts";
import { findChanges } from "./changes.ts";
import { committedVersions } from "./commits.ts";
import { onceEach, withMerges } from "./merges.ts";

export interface Policy extends ChangeOptions {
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
  const found = await findChanges(project, comparison, policy.named);
  const changes = await withMerges(project, comparison, found);
  const whole = changes.filter(({ parent }) => parent === undefined);
  const judged = policy.newErrors ? [...whole, ...relatedChanges(whole, policy)] : [];
  const broken = (policy.changeRules === false ? [] : changes).map((change) => {
    const committed = () => committedVersions(project, comparison, change);
    return { change, diagnostics: runChangeRules(change, policy, committed) };
  });
  const conflicts = policy.via === "range" ? whole.flatMap(newConflicts) : [];
  return [
    ...onceEach(broken),
    ...conflicts,
    ...judged.flatMap((change) => newErrorsOf(change, policy)),
  ];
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
