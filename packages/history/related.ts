// The documents whose diagnostics can change when another document does.
import { posix } from "node:path";
import type { TreeWorkspace } from "#config";
import { cached, lintSets, memoize } from "#kernel";
import type { KnownKind } from "#kernel";

const listedIn = memoize<TreeWorkspace, Map<string, string[]>>(() => new Map());

/** The other documents of the plan, where the pack declares a `folder`. */
export function siblingsOf(workspace: TreeWorkspace, kind: KnownKind, path: string): string[] {
  const files = workspace.planFolder(kind.pack, path)?.files ?? [];
  return files.map((file) => file.path).filter((other) => other !== path);
}

/**
 * The siblings, and what a pack's own code is likely to read: files of its other kinds in the same
 * folder, and those on which a rule across documents reports.
 */
export function relatedTo(workspace: TreeWorkspace, kind: KnownKind, path: string): string[] {
  const beside = otherKindsIn(workspace, kind, posix.dirname(path));
  const all = [...siblingsOf(workspace, kind, path), ...beside, ...lintSets(workspace, kind, path)];
  return [...new Set(all)].filter((other) => other !== path && workspace.mayClaim(other));
}

function otherKindsIn(workspace: TreeWorkspace, { id, pack }: KnownKind, folder: string): string[] {
  return cached(listedIn(workspace), `${id} ${folder}`, () => {
    const paths = workspace.list(folder).map((name) => posix.join(folder, name));
    return paths.filter((path) => {
      const kinds = workspace.kindsMatching(path);
      return kinds.some((kind) => kind.pack === pack) && kinds.every((kind) => kind.id !== id);
    });
  });
}
