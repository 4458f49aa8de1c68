import { memoize } from "#kernel";
import type { Document, Workspace } from "#kernel";

/**
 * Makes a test for whether a document leads back to itself, as through "supersedes".
 * A long chain is walked once for a workspace.
 * @param next The path that a document links to.
 */
export function cycleTest(next: (workspace: Workspace, document: Document) => string | undefined) {
  const verdictsOf = memoize<Workspace, Map<string, boolean>>(() => new Map());
  return (workspace: Workspace, start: Document): boolean => {
    const verdicts = verdictsOf(workspace);
    const chain = new Map<string, number>();
    let current: Document | undefined = start;
    while (current && !verdicts.has(current.path) && !chain.has(current.path)) {
      chain.set(current.path, chain.size);
      const path: string | undefined = next(workspace, current);
      current = path === undefined ? undefined : workspace.document(path);
    }
    const cycleStart = chain.get(current?.path ?? "") ?? Infinity;
    for (const [path, index] of chain) verdicts.set(path, index >= cycleStart);
    return verdicts.get(start.path) ?? false;
  };
}
