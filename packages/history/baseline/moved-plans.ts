// Tells which entry of a baseline belongs to a plan that has moved since it was recorded.
import { join } from "node:path";
import type { TreeWorkspace } from "#config";
import { committed, lastCommitOf } from "#git";
import type { Document } from "#kernel";
import { isMoved, pairRenames } from "../renames.ts";

/**
 * Finds the `recorded` paths that are gone, and which of them a document had. Their texts come from
 * the commit that last changed `baseline`. Without one, a plan must have kept its name.
 */
export function findMoves(workspace: TreeWorkspace, baseline: string, recorded: Iterable<string>) {
  const gone = gonePaths(workspace, recorded);
  const repository = gone.length > 0 ? workspace.repository : undefined;
  const commit = repository && lastCommitOf(repository, workspace.inRepository(baseline));
  const inGit = gone.map((path) => workspace.inRepository(path));
  const past = commit ? workspace.over(committed(repository, commit, inGit)) : undefined;
  const known = gone.flatMap((path) => past?.document(path) ?? []);
  const unknown = gone.filter((path) => !past?.document(path));

  const formerPath = (document: Document): string | undefined => {
    const isNew = !past?.stat(document.path);
    const renamed = isNew ? pairRenames(known, [document]).get(document) : undefined;
    return renamed?.path ?? unknown.find((path) => isMoved(path, document.path));
  };
  return { gone, formerPath };
}

/** A file outside a sparse checkout still exists. */
function gonePaths(workspace: TreeWorkspace, paths: Iterable<string>): string[] {
  const missing = [...paths].filter((path) => !workspace.stat(path));
  const repository = missing.length > 0 && workspace.repository;
  if (!repository) return missing;
  const sparse = new Set(repository.unwatched().map((path) => join(repository.root, path)));
  return missing.filter((path) => !sparse.has(workspace.realPath(path)));
}
