// How plans bear on each other: dependencies, shared files and supersession.
import { posix } from "node:path";
import { pathsIn } from "#blocks";
import type { Project } from "#config";
import { disk } from "#files";
import { cached, relativePath } from "#kernel";
import { readCorpus } from "../corpus.ts";
import type { Plan } from "../plan.ts";

export interface Relations {
  readonly dependsOn: readonly string[];
  /** Those of `dependsOn` that are not finished. */
  readonly waitsOn: readonly string[];
  /** Other live plans whose open work names the same files. Those that share the most come first. */
  readonly overlaps: readonly { readonly plan: string; readonly files: readonly string[] }[];
  readonly supersedes: string | null;
  readonly supersededBy: string | null;
}

/** For one plan, and for one file. Where everything overlaps, more would say no more. */
const MAX_OVERLAPS = 20;

export async function relationsOf(project: Project, plans: readonly Plan[]) {
  const byPath = new Map(
    plans.flatMap((plan) => [plan.path, ...plan.documents].map((path) => [path, plan] as const)),
  );
  const planAt = (path: string | undefined) =>
    path === undefined ? null : (byPath.get(path)?.path ?? path);
  const successors = new Map(plans.map(({ path, supersedes }) => [planAt(supersedes), path]));

  // A plan may wait on one that lies outside the paths that were asked for.
  const outside = new Set(
    plans.flatMap(({ dependsOn }) => dependsOn).filter((path) => !byPath.has(path)),
  );
  const others =
    outside.size > 0 ? (await readCorpus(project, [...outside], { tree: disk })).plans : [];
  const finished = new Set(
    [...plans, ...others].flatMap(({ path, finished: is }) => (is ? path : [])),
  );

  const files = new Map(
    plans.map((plan) => [plan, plan.finished ? [] : openFiles(project.cwd, plan)]),
  );
  const users = new Map<string, string[]>();
  for (const [plan, own] of files)
    for (const file of own) cached(users, file, () => []).push(plan.path);
  const overlapsOf = (plan: Plan) => {
    const shared = new Map<string, string[]>();
    for (const file of files.get(plan) ?? []) {
      for (const other of users.get(file)?.slice(0, MAX_OVERLAPS + 1) ?? [])
        if (other !== plan.path) cached(shared, other, () => []).push(file);
    }
    const ranked = [...shared].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_OVERLAPS);
    return ranked.map(([other, common]) => ({ plan: other, files: common }));
  };

  return (plan: Plan): Relations => ({
    dependsOn: plan.dependsOn,
    waitsOn: plan.dependsOn.filter((path) => !finished.has(path)),
    overlaps: overlapsOf(plan),
    supersedes: plan.supersedes ?? null,
    supersededBy: planAt(plan.supersededBy) ?? successors.get(plan.path) ?? null,
  });
}

/** From the working directory. A folder says too little, and a bare `spec.md` is each plan's own. */
function openFiles(cwd: string, { root, tasks, facts }: Plan): string[] {
  const work = facts.filter(({ kind }) => kind === "work");
  const named = new Set([
    ...tasks.flatMap(({ done, files }) => (done ? [] : files)),
    ...work.flatMap(({ files, text = "" }) => files ?? pathsIn(text)),
  ]);
  const isFile = (path: string) =>
    /(?:\.\w+|file)$/.test(path) && !/^(?!README)[^/]*\.md$/.test(path);
  const top = relativePath(cwd, root);
  return [...new Set([...named].filter(isFile).map((path) => posix.join(top, path)))];
}
