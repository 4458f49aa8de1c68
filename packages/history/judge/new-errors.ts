// The errors that a change brings to its own documents, and to those that depend on them.
import type { TreeWorkspace } from "#config";
import { isError, lint, withoutKnown } from "#kernel";
import type { Claim, FullDiagnostic } from "#kernel";
import { notInBaseline } from "../baseline/baseline.ts";
import { changeAt } from "../pairs.ts";
import type { Change, Version } from "../pairs.ts";
import { relatedTo, siblingsOf } from "../related.ts";
import type { Policy } from "./policy.ts";

/** The errors that a document has after a change, and had in no version before it. */
export function newErrorsOf(
  { before, after, merged = [before] }: Change,
  { except = [], newErrors }: Policy,
): FullDiagnostic[] {
  const errorsOf = ({ claim, workspace }: Version) => {
    if (!claim) return [];
    const skipped = [...except, ...rulesThatOnlyWarn(workspace, claim)];
    return lint(workspace, claim, skipped).filter(isError);
  };
  let errors = errorsOf(after);
  for (const earlier of merged)
    if (errors.length > 0) errors = withoutKnown(errors, errorsOf(earlier));
  if (!after.claim || newErrors === "all") return errors;
  return notInBaseline(after.workspace, after.claim.document, errors);
}

/** A report can lower its rule's severity, but cannot raise it. */
function rulesThatOnlyWarn({ config }: TreeWorkspace, { document, kind }: Claim): string[] {
  const rules = config.warningsAsErrors.value ? [] : config.rulesFor(document.path, kind);
  return rules.filter(({ severity }) => severity === "warn").map(({ id }) => id);
}

/** The documents that did not change, and may have gained errors from those that did. */
export function relatedChanges(changes: readonly Change[], { via }: Policy): Change[] {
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
