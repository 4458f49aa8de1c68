// When each plan was last committed.
import { basename, dirname, resolve } from "node:path";
import type { Project } from "#config";
import type { Overview } from "#corpus";
import { realPath } from "#files";
import { commitsOver } from "#git";
import { cached, groupBy, relativePath } from "#kernel";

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
export function agesOf(project: Project, plans: readonly Overview[], staleAfter: number) {
  const documents = plans.flatMap((plan) =>
    plan.documents.map((path) => ({ plan, file: resolve(project.cwd, path) })),
  );
  const byRepository = groupBy(documents, ({ file }) => project.repositories.around(dirname(file)));
  const updated = new Map<Overview | undefined, string>();
  const edited = new Set<Overview | undefined>();
  for (const [repository, own] of byRepository) {
    if (repository.isShallow) continue;
    const inGit = (file: string) => relativePath(repository.root, realPath(file));
    const byPath = new Map(own.map(({ plan, file }) => [inGit(file), plan]));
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
