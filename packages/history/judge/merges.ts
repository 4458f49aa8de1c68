// A merge has more than one version before it. This finds the others, and holds each to the result.
import type { Project } from "#config";
import type { Comparison } from "#git";
import { groupBy, shellWord, withoutKnown } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { fileOf, findChanges } from "../changes.ts";
import type { Change } from "../pairs.ts";

/** `changes`, and one more from each version that a parent of a merge has. */
export async function withMerges(project: Project, comparison: Comparison, changes: Change[]) {
  const fromParents = await changesFromParents(project, comparison);
  if (fromParents.length === 0) return changes;

  const all = [...changes, ...fromParents];
  const byFile = groupBy(all, fileOf);
  return all.map((change) => {
    const own = byFile.get(fileOf(change)) ?? [];
    const isMerged = own.some(({ parent }) => parent !== undefined);
    return isMerged ? { ...change, merged: own.map(({ before }) => before) } : change;
  });
}

async function changesFromParents(project: Project, comparison: Comparison) {
  const { after, files: changed, history } = comparison;
  if (!history) return [];
  const changes: Change[][] = [];
  for (const { commit, files: merged } of history.mergeParents) {
    const files = changed.filter((file) => merged.has(file));
    if (files.length === 0) continue;
    const before = history.treeAt(commit);
    let found = await findChanges(project, { before, after, files });
    if (found.some((change) => !change.after.claim)) {
      // It may live on under another name.
      const added = [...changed, ...history.files].filter((file) => !before.stat(file));
      found = await findChanges(project, { before, after, files: [...files, ...new Set(added)] });
    }
    const earlier = found.filter((change) => change.before.claim);
    changes.push(earlier.map((change) => ({ ...change, parent: commit })));
  }
  return changes.flat();
}

/** What is lost from several versions is reported once, with a commit in which to find it. */
export function onceEach(
  results: readonly { change: Change; diagnostics: readonly FullDiagnostic[] }[],
): FullDiagnostic[] {
  const byFile = new Map<string, FullDiagnostic[]>();
  for (const { change, diagnostics } of results) {
    if (diagnostics.length === 0) continue;
    const known = byFile.get(fileOf(change)) ?? [];
    const fresh = withoutKnown(diagnostics, known).map((diagnostic) => ({
      ...diagnostic,
      hint: (diagnostic.hint + whereToLook(change)).trim(),
    }));
    byFile.set(fileOf(change), [...known, ...fresh]);
  }
  return [...byFile.values()].flat();
}

function whereToLook({ parent, before: { claim, workspace } }: Change): string {
  if (parent === undefined || !claim) return "";
  const object = `${parent.slice(0, 10)}:./${workspace.show(claim.document.path)}`;
  return ` This is against one side of a merge. To see that side, run: git show ${shellWord(object)}`;
}
