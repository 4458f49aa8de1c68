// How plans bear on each other: dependencies, shared files and supersession.
import { posix } from "node:path";
import type { Project } from "#config";
import { readCorpus } from "#corpus";
import type { Overview } from "#corpus";
import { disk } from "#files";
import { cached, relativePath } from "#kernel";
import { GIVEN_UP, pathsIn } from "#plan";

export interface Relations {
  readonly dependsOn: readonly string[];
  /** Those of `dependsOn` that are not done. In place of a superseded one stands its successor. */
  readonly waitsOn: readonly string[];
  /** Other live plans whose open work names the same files. Those that share the most come first. */
  readonly overlaps: readonly { readonly plan: string; readonly files: readonly string[] }[];
  /** How many there are, of which `overlaps` gives the first 20. */
  readonly overlapCount: number;
  /** The first of `replaces`. */
  readonly supersedes: string | null;
  readonly replaces: readonly string[];
  readonly supersededBy: string | null;
}

/** For one plan, and for one file. Where everything overlaps, more would say no more. */
const MAX_OVERLAPS = 20;

export async function relationsOf(project: Project, plans: readonly Overview[]) {
  const byPath = await withNeeded(project, plans);
  const planAt = (path: string | undefined) =>
    path === undefined ? null : (byPath.get(path)?.path ?? path);
  const successors = new Map(
    plans.flatMap(({ path, supersedes }) => supersedes.map((old) => [planAt(old), path] as const)),
  );
  const successorOf = (plan: Overview) =>
    planAt(plan.supersededBy) ?? successors.get(plan.path) ?? null;
  const awaited = (needed: string): string[] => {
    const chain = new Set([needed]);
    let last = needed;
    for (last of chain) {
      const plan = byPath.get(last);
      chain.add((plan && successorOf(plan)) ?? last);
    }
    const { finished = false, state = "" } = byPath.get(last) ?? {};
    return finished && !GIVEN_UP.test(state) ? [] : [last];
  };

  const overlapsOf = overlapsAmong(project.cwd, plans);

  return (plan: Overview): Relations => ({
    dependsOn: plan.dependsOn,
    waitsOn: [...new Set(plan.dependsOn.flatMap(awaited))].filter((path) => path !== plan.path),
    ...overlapsOf(plan),
    supersedes: plan.supersedes[0] ?? null,
    replaces: plan.supersedes,
    supersededBy: successorOf(plan),
  });
}

/**
 * Each plan by its own path and by those of its documents. A plan may wait on one that lies outside
 * the paths that were asked for, or on its successor, so those are read too.
 */
async function withNeeded(project: Project, plans: readonly Overview[]) {
  const byPath = new Map<string, Overview>();
  let found = plans;
  let wanted = plans.flatMap(({ dependsOn }) => dependsOn);
  for (;;) {
    for (const plan of found)
      for (const path of [plan.path, ...plan.documents]) byPath.set(path, plan);
    const outside = [...new Set(wanted)].filter((path) => !byPath.has(path));
    if (outside.length === 0) return byPath;
    const others = await readCorpus(project, outside, { tree: disk });
    found = others.plans.filter(({ path }) => !byPath.has(path));
    wanted = found.flatMap(({ supersededBy }) => supersededBy ?? []);
  }
}

function overlapsAmong(cwd: string, plans: readonly Overview[]) {
  const files = new Map(plans.map((plan) => [plan, plan.finished ? [] : openFiles(cwd, plan)]));
  const users = new Map<string, string[]>();
  for (const [plan, own] of files)
    for (const file of own) cached(users, file, () => []).push(plan.path);
  const usersOf = (file: string) => users.get(file) ?? [];
  const counts = new Map<string, number>();

  return (plan: Overview): Pick<Relations, "overlaps" | "overlapCount"> => {
    const shared = files.get(plan)?.filter((file) => usersOf(file).length > 1) ?? [];
    const byPlan = new Map<string, string[]>();
    for (const file of shared) {
      for (const other of usersOf(file).slice(0, MAX_OVERLAPS + 1))
        if (other !== plan.path) cached(byPlan, other, () => []).push(file);
    }
    const ranked = [...byPlan].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_OVERLAPS);
    const countOthers = () => Math.max(0, new Set(shared.flatMap(usersOf)).size - 1);
    return {
      overlaps: ranked.map(([other, common]) => ({ plan: other, files: common })),
      overlapCount: cached(counts, shared.join("\0"), countOthers),
    };
  };
}

/** From the working directory. A folder says too little, and a bare `spec.md` is each plan's own. */
function openFiles(cwd: string, { root, tasks, facts }: Overview): string[] {
  const work = facts.filter(({ kind }) => kind === "work");
  const named = new Set([
    ...tasks.flatMap(({ done, optional, files }) => (done || optional ? [] : files)),
    ...work.flatMap(({ files, text = "" }) => files ?? pathsIn(text)),
  ]);
  const isFile = (path: string) =>
    /(?:\.\w+|file)$/.test(path) && !/^(?!README)[^/]*\.md$/.test(path);
  const top = relativePath(cwd, root);
  return [...new Set([...named].filter(isFile).map((path) => posix.join(top, path)))];
}
