// The checks that need a document's versions in the commits of a range, and not only at its ends.
import type { Project, TreeWorkspace } from "#config";
import type { Tree } from "#files";
import { committed } from "#git";
import type { Comparison, History } from "#git";
import { claimOf, relativePath, runRule } from "#kernel";
import type { ConfiguredRule, Document, FullDiagnostic } from "#kernel";
import type { Change } from "../pairs.ts";

/** Runs the rules that have `checkCommit`. */
export async function judgeCommits(project: Project, history: History): Promise<FullDiagnostic[]> {
  const diagnostics: FullDiagnostic[] = [];
  for (const file of history.files) {
    if (await project.isPassedOver(file)) continue;
    const { workspace, path } = await project.targetOf(file);
    if (!workspace.mayClaim(path)) continue;
    /** What a rule says of the first version to which it objects. */
    const firstObjection = (configured: ConfiguredRule, kind: string) => {
      for (const commit of history.commitsOf(file)) {
        const document = claimOf(workspace.over(history.treeAt(commit)), path)?.document;
        if (document?.kind !== kind) continue;
        const found = runRule(configured, workspace, { path }, (base, report) =>
          configured.rule.checkCommit?.({ ...base, commit: commit.slice(0, 10), document, report }),
        );
        if (found.length > 0) return found;
      }
      return [];
    };
    for (const kind of workspace.kindsMatching(path)) {
      for (const configured of workspace.config.rulesFor(path, kind))
        if (configured.rule.checkCommit) diagnostics.push(...firstObjection(configured, kind.id));
    }
  }
  return diagnostics;
}

/** A changed document as each commit of the range has it or, with no range, as HEAD has it. */
export function committedVersions(
  { repositories }: Project,
  { before: base, history }: Comparison,
  { before, after }: Change,
): Document[] | undefined {
  const repository = repositories.around(after.workspace.root);
  if (!repository) return undefined;
  const treesWith = (workspace: TreeWorkspace, path: string): Tree[] => {
    const file = workspace.realPath(path);
    if (history) return [base, ...history.commitsOf(file).map((id) => history.treeAt(id))];
    const head = repository.commit("HEAD");
    return head ? [committed(repository, head, [relativePath(repository.root, file)])] : [];
  };
  const isRenamed = before.claim?.document.path !== after.claim?.document.path;
  return (isRenamed ? [before, after] : [after]).flatMap(({ claim, workspace }) => {
    if (!claim) return [];
    const { path } = claim.document;
    return treesWith(workspace, path).flatMap((tree) => workspace.over(tree).document(path) ?? []);
  });
}
