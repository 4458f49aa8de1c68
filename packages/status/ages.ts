// When each plan was last committed.
import { basename, dirname, resolve } from "node:path";
import type { Project } from "#config";
import type { Overview } from "#corpus";
import { realPath } from "#files";
import { commitsOver } from "#git";
import type { Repository } from "#git";
import { cached, relativePath } from "#kernel";

export interface Age {
  /** The time of its last commit. Null outside Git, in a shallow clone, and where it has none. */
  readonly updated: string | null;
  readonly stale: boolean;
}

export interface Checkout {
  readonly name: string;
  readonly branch: string | null;
  readonly commit: string | null;
}

const DAY_MS = 24 * 3600 * 1000;

/** It takes two Git processes for each repository. */
export function agesOf(
  { cwd, repositories }: Project,
  plans: readonly Overview[],
  staleAfter: number,
) {
  const byRepository = new Map<Repository, Map<string, Overview>>();
  for (const plan of plans) {
    for (const file of plan.documents.map((path) => resolve(cwd, path))) {
      const repository = repositories.around(dirname(file));
      if (!repository || repository.isShallow) continue;
      const byPath = cached(byRepository, repository, () => new Map());
      byPath.set(relativePath(repository.root, realPath(file)), plan);
    }
  }

  const updated = new Map<Overview | undefined, string>();
  const edited = new Set<Overview | undefined>();
  for (const [repository, byPath] of byRepository) {
    for (const { time, changed } of commitsOver(repository, [...byPath.keys()]))
      for (const path of changed) cached(updated, byPath.get(path), () => time);
    for (const path of repository.uncommitted()) edited.add(byPath.get(path));
  }
  return (plan: Overview): Age => {
    const time = updated.get(plan);
    const isOld = time !== undefined && Date.now() - Date.parse(time) > staleAfter * DAY_MS;
    return { updated: time ?? null, stale: isOld && !plan.finished && !edited.has(plan) };
  };
}

export function checkoutOf({ repository }: Project): Checkout | null {
  if (!repository) return null;
  const commit = repository.commit("HEAD") ?? null;
  const branch = (commit && repository.branch()) || null;
  const main = repository.linked ? dirname(repository.commonDir) : repository.root;
  return { name: basename(main), branch, commit };
}
