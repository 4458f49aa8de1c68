import { dirname } from "node:path";
import { errorsAfter } from "../actions/verify.ts";
import { isExpected } from "../errors.ts";
import { isInside, realPath } from "../files/paths.ts";
import { disk, overlay } from "../files/tree.ts";
import { WorkspaceFiles } from "../files/workspace-files.ts";
import type { Claim } from "../files/workspace-files.ts";
import type { Finding } from "../lint/diagnostic.ts";
import { Engine } from "../lint/engine.ts";
import { FIX_FAILED } from "../lint/own-rules.ts";
import type { Target } from "../lint/targets.ts";
import { listOf } from "../text/phrases.ts";
import { SourceCode } from "../text/source-code.ts";
import type { TextEdit } from "../text/source-code.ts";
import { transact } from "./transact.ts";

const MAX_PASSES = 40;

/** The edits of as many fixes as fit in one pass. Fixes that touch wait for the next. */
function compatibleEdits(findings: readonly Finding[]): TextEdit[] {
  const startOf = ({ edits }: Finding) => edits[0]?.range[0] ?? 0;
  const fixable = findings.filter((finding) => finding.fixable);
  let end = -1;
  return fixable
    .sort((a, b) => startOf(a) - startOf(b))
    .flatMap((finding) => {
      if (startOf(finding) <= end) return [];
      end = finding.edits.at(-1)?.range[1] ?? end;
      return finding.edits;
    });
}

/** Applies fixes in memory until none is left, or says why that cannot be done. */
export function converge(engine: Engine, original: Claim): Claim | { failure: string } {
  const { project, config, tree } = engine.workspace;
  const { path } = original.document;
  let claim = original;
  let findings = engine.lint(claim);

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const { sourceCode } = claim.document;
    const text = sourceCode.apply(compatibleEdits(findings));
    if (text === sourceCode.raw) return claim;

    const contents = new Map([[engine.workspace.absolute(path), text]]);
    const workspace = new WorkspaceFiles(project, config, overlay(tree, contents));
    claim = workspace.open(path, claim.kind, new SourceCode(text));
    if (claim.problem) return { failure: `After the fixes: ${claim.problem.message}` };
    findings = new Engine(workspace).lint(claim);
  }
  const restless = new Set(findings.filter((finding) => finding.fixable).map(({ rule }) => rule));
  return { failure: `The fixes of ${listOf(restless, "and")} never settle.` };
}

/** Fixes one file on disk. Says whether it changed or, in a finding, why it was left as it was. */
export async function fixFile(target: Target, found: Claim): Promise<boolean | Finding> {
  const { project, config } = target.engine.workspace;
  const file = target.engine.workspace.absolute(target.path);
  const failed = (message: string) => {
    const problem = { message, hint: "The file was left as it was." };
    return target.engine.finding(FIX_FAILED, "error", found.document, problem);
  };
  const isLinkOut = disk.stat(file)?.symlink && !isInside(realPath(config.root), realPath(file));
  if (isLinkOut && !target.named) {
    return failed("The file is a link out of the workspace. Name it to fix it there.");
  }

  try {
    const outcome = await transact(dirname(realPath(file)), async (tree) => {
      const engine = new Engine(new WorkspaceFiles(project, config, tree));
      const claim = engine.workspace.claim(target.path, target.named);
      if (!claim || !("document" in claim)) return { writes: [] };
      const fixed = converge(engine, claim);
      if ("failure" in fixed) return { writes: [], failure: fixed.failure };

      const [before, after] = [claim.document.sourceCode.raw, fixed.document.sourceCode.raw];
      const writes = before === after ? [] : [{ file, before, after }];
      const verification = { actor: "unknown", waive: [], changeRulesOnly: true } as const;
      const [error] = await errorsAfter(project, tree, writes, verification);
      if (!error) return { writes };
      return { writes: [], failure: `The fixes would break ${error.rule}: ${error.message}` };
    });
    return outcome.failure === undefined ? outcome.writes.length > 0 : failed(outcome.failure);
  } catch (error) {
    if (isExpected(error)) return failed(error.message);
    throw error;
  }
}
