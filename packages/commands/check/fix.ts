import { dirname } from "node:path";
import type { Project, Target } from "#config";
import { disk, realPath, transact } from "#files";
import { changeTo, judgeChange } from "#history";
import { claimOf, diagnosticOf, isError, isExpected, isInside } from "#kernel";
import type { Claim, FullDiagnostic } from "#kernel";
import { FIX_FAILED } from "../own-rules.ts";
import { converge } from "./converge.ts";

/**
 * Fixes one file on disk. Says whether it changed or, in a diagnostic, why it was left as it was.
 * @param ofRange What the change rules have found in it.
 */
export async function fixFile(
  project: Project,
  target: Target,
  found: Claim,
  ofRange: readonly FullDiagnostic[] = [],
): Promise<boolean | FullDiagnostic> {
  const { workspace, path, named } = target;
  const file = workspace.absolute(path);
  const failed = (message: string) => {
    const problem = { message, hint: "The file was left as it was." };
    return diagnosticOf(problem, {
      workspace,
      rule: FIX_FAILED,
      severity: "error",
      subject: found.document,
    });
  };
  const isLinkOut = disk.stat(file)?.symlink && !isInside(realPath(workspace.root), realPath(file));
  if (isLinkOut && !named) {
    return failed("The file is a link out of the workspace. Name it to fix it there.");
  }

  try {
    const outcome = await transact(dirname(realPath(file)), async (tree) => {
      const locked = workspace.over(tree);
      const claim = claimOf(locked, path, named);
      if (!claim) return { writes: [] };
      const isAsJudged = claim.document.sourceCode.raw === found.document.sourceCode.raw;
      const fixed = converge(locked, claim, isAsJudged ? ofRange : []);
      if ("failure" in fixed) return { writes: [], failure: fixed.failure };

      const [before, after] = [claim.document.sourceCode.raw, fixed.document.sourceCode.raw];
      if (before === after) return { writes: [] };
      // A fix may uncover an error, so it need only pass the change rules.
      const change = changeTo(tree, new Map([[file, after]]));
      const policy = { via: "action", actor: "unknown", named: true } as const;
      const error = (await judgeChange(project, change, policy)).find(isError);
      if (!error) return { writes: [{ file, before, after }] };
      return { writes: [], failure: `The fixes would break ${error.rule}: ${error.message}` };
    });
    return outcome.failure === undefined ? outcome.writes.length > 0 : failed(outcome.failure);
  } catch (error) {
    if (isExpected(error)) return failed(error.message);
    throw error;
  }
}
