import type { TreeWorkspace } from "#config";
import { claimAs, lint, listOf, SourceCode } from "#kernel";
import type { Claim, FullDiagnostic, TextEdit } from "#kernel";

const MAX_PASSES = 40;

/** The edits of as many fixes as fit in one pass. Fixes that touch wait for the next. */
function compatibleEdits(diagnostics: readonly FullDiagnostic[]): TextEdit[] {
  const startOf = ({ edits }: FullDiagnostic) => edits[0]?.range[0] ?? 0;
  const fixable = diagnostics.filter((diagnostic) => diagnostic.fixable);
  let end = -1;
  return fixable
    .sort((a, b) => startOf(a) - startOf(b))
    .flatMap((diagnostic) => {
      if (startOf(diagnostic) <= end) return [];
      end = diagnostic.edits.at(-1)?.range[1] ?? end;
      return diagnostic.edits;
    });
}

/** Applies fixes in memory until none is left, or says why that cannot be done. */
export function converge(
  workspace: TreeWorkspace,
  original: Claim,
  first: readonly FullDiagnostic[] = [],
): Claim | { failure: string } {
  const { path } = original.document;
  let claim = original;
  let diagnostics = first.length > 0 ? first : lint(workspace, claim);

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const { sourceCode } = claim.document;
    const text = sourceCode.apply(compatibleEdits(diagnostics));
    if (text === sourceCode.raw) return claim;

    const fixed = workspace.withText(path, text);
    claim = claimAs(claim.kind, fixed, path, new SourceCode(text));
    if (claim.problem) return { failure: `After the fixes: ${claim.problem.message}` };
    diagnostics = lint(fixed, claim);
  }
  const unsettled = new Set(diagnostics.flatMap(({ rule, fixable }) => (fixable ? rule : [])));
  return { failure: `The fixes of ${listOf(unsettled)} never settle.` };
}
