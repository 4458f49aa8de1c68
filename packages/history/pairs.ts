// Pairs each document after a change with what it was before.
import type { TreeWorkspace } from "#config";
import { claimAs, claimOf, groupBy, SourceCode } from "#kernel";
import type { Claim } from "#kernel";
import { pairRenames } from "./renames.ts";

/** A document at one end of a change, with the workspace as it is there. */
export interface Version {
  readonly claim: Claim | undefined;
  readonly workspace: TreeWorkspace;
}

/** At least one of the two has a claim. */
export interface Change {
  readonly before: Version;
  readonly after: Version;
  /** Where merges lie between the two: the version at the base, and then those of the parents. */
  readonly merged?: readonly Version[];
  /** Where `before` is a parent of a merge, that commit. */
  readonly parent?: string;
}

/** The change to one path. Undefined where it is a document at neither end. */
export function changeAt(
  path: string,
  { past, present, named }: { past: TreeWorkspace; present: TreeWorkspace; named: boolean },
): Change | undefined {
  // The present comes first, since the latest parse is kept, and that is likely to be its own.
  const claimed = claimOf(present, path, named);
  const before = claimOf(past, path, named);
  const after = claimed ?? (before && keepKind(before, present));
  if (!before && !after) return undefined;
  return {
    before: { claim: before, workspace: past },
    after: { claim: after, workspace: present },
  };
}

/** A document that no longer looks like one is still the same document. */
function keepKind({ kind, document: { path } }: Claim, workspace: TreeWorkspace) {
  const source = workspace.source(path);
  return source instanceof SourceCode ? claimAs(kind, workspace, path, source) : undefined;
}

/** Makes one change of a deleted document and the new one that continues it. */
export function joinRenames(changes: readonly Change[]): Change[] {
  // Each document that is at only one end, with its change.
  const only = (own: Version, other: Version) => (other.claim ? undefined : own.claim?.document);
  const deleted = groupBy(changes, ({ before, after }) => only(before, after));
  const added = groupBy(changes, ({ before, after }) => only(after, before));

  const joined = new Set(changes);
  for (const [to, from] of pairRenames([...deleted.keys()], [...added.keys()])) {
    const [source, target] = [deleted.get(from)?.[0], added.get(to)?.[0]];
    if (!source || !target) continue;
    joined.delete(source);
    joined.delete(target);
    joined.add({ before: source.before, after: target.after });
  }
  return [...joined];
}
