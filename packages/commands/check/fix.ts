import { dirname } from "node:path";
import { findTargets } from "#config";
import type { Project, Target } from "#config";
import { disk, realPath, transact } from "#files";
import { changeTo, judgeChange } from "#history";
import { claimOf, groupBy, isError, isExpected, isInside, lint, Refusal } from "#kernel";
import type { Claim, FullDiagnostic } from "#kernel";
import { FIX_FAILED, ownDiagnostic } from "../own-rules.ts";
import { converge } from "./converge.ts";
import { claimOrSkip, inTurn } from "./files.ts";
import type { ClaimOptions } from "./files.ts";

interface Fixable extends Target {
  readonly claim: Claim;
  /** The fixes that the change rules have for it. */
  readonly ofRange: readonly FullDiagnostic[];
}

/**
 * Fixes files on disk. Says how many have changed, and why any was left as it was.
 * @param ofPlans What the rules for whole plans have found in a range.
 */
export async function fixAll(
  project: Project,
  paths: readonly string[],
  options: ClaimOptions,
  ofPlans: readonly FullDiagnostic[],
) {
  const byPath = groupBy(ofPlans, ({ path, fixable }) => (fixable ? path : undefined));
  // Every target is claimed before the first write, so that a usage error changes nothing.
  const files: Fixable[] = [];
  for await (const target of inTurn(await findTargets(project.over(disk), paths))) {
    const claim = claimOrSkip(target, options);
    if (typeof claim !== "object") continue;
    const ofRange = byPath.get(target.shown) ?? [];
    if (ofRange.length > 0 || lint(target.workspace, claim).some(({ fixable }) => fixable))
      files.push({ ...target, claim, ofRange });
  }

  const result = { fixed: 0, failures: [] as FullDiagnostic[] };
  for (const file of files) {
    try {
      if (await fixFile(project, file)) result.fixed++;
    } catch (error) {
      if (!isExpected(error)) throw error;
      const problem = { message: error.message, hint: "The file was left as it was." };
      result.failures.push(ownDiagnostic(FIX_FAILED, file, problem));
    }
  }
  return result;
}

/** Says whether the file has changed. Throws a Refusal where it cannot be fixed. */
async function fixFile(project: Project, found: Fixable): Promise<boolean> {
  const { workspace, path, named } = found;
  const file = workspace.absolute(path);
  const isLinkOut = disk.stat(file)?.symlink && !isInside(realPath(workspace.root), realPath(file));
  if (isLinkOut && !named)
    throw new Refusal("The file is a link out of the workspace. Name it to fix it there.");

  const { writes } = await transact(dirname(realPath(file)), async (tree) => {
    const locked = workspace.over(tree);
    const claim = claimOf(locked, path, named);
    if (!claim) return { writes: [] };
    const before = claim.document.sourceCode.raw;
    const isAsJudged = before === found.claim.document.sourceCode.raw;
    const fixed = converge(locked, claim, isAsJudged ? found.ofRange : []);
    if ("failure" in fixed) throw new Refusal(fixed.failure);

    const after = fixed.document.sourceCode.raw;
    if (before === after) return { writes: [] };
    // A fix may uncover an error, so it need only pass the change rules.
    const change = changeTo(tree, new Map([[file, after]]));
    const policy = { via: "action", actor: "unknown", named: true } as const;
    const error = (await judgeChange(project, change, policy)).find(isError);
    if (error) throw new Refusal(`The fixes would break ${error.rule}: ${error.message}`);
    return { writes: [{ file, before, after }] };
  });
  return writes.length > 0;
}
