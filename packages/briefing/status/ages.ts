// When each plan was last committed.
import { basename, dirname, resolve } from "node:path";
import type { Project } from "#config";
import { realPath } from "#files";
import type { Repository } from "#files";
import { cached, relativePath } from "#kernel";
import type { Plan } from "../plan.ts";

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
export function agesOf({ cwd, repositories }: Project, plans: readonly Plan[], staleAfter: number) {
  const byRepository = new Map<Repository, Map<string, Plan>>();
  for (const plan of plans) {
    for (const document of plan.documents) {
      const file = resolve(cwd, document);
      const repository = repositories.around(dirname(file));
      if (!repository || repository.isShallow) continue;
      cached(byRepository, repository, () => new Map()).set(
        relativePath(repository.root, realPath(file)),
        plan,
      );
    }
  }

  const [updated, edited] = [new Map<Plan | undefined, string>(), new Set<Plan | undefined>()];
  for (const [repository, byPath] of byRepository) {
    if (!repository.commit("HEAD")) continue;
    const tops = new Set(
      [...byPath.keys()].map((path) => `:(literal)${path.replace(/\/.*/s, "")}`),
    );
    const flags = ["--format=%x01%cI", "--name-only", "--no-renames", "--no-show-signature"];
    let time = "";
    for (const record of repository.records("log", ...flags, "--", ...tops)) {
      const plan = byPath.get(record.replace(/^\n/, ""));
      if (record.startsWith("\u0001")) time = record.slice(1);
      else if (!updated.has(plan)) updated.set(plan, time);
    }
    for (const path of repository.uncommitted()) edited.add(byPath.get(path));
  }
  return (plan: Plan): Age => {
    const time = updated.get(plan);
    const isOld = time !== undefined && Date.now() - Date.parse(time) > staleAfter * DAY_MS;
    return { updated: time ?? null, stale: isOld && !plan.finished && !edited.has(plan) };
  };
}

export function checkoutOf({ cwd, repositories }: Project): Checkout | null {
  const repository = repositories.around(cwd);
  if (!repository) return null;
  const commit = repository.commit("HEAD") ?? null;
  const branch = (commit && repository.branch()) || null;
  const main = repository.linked ? dirname(repository.commonDir) : repository.root;
  return { name: basename(main), branch, commit };
}
