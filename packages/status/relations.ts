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
  const byPath = new Map(
    plans.flatMap((plan) => [plan.path, ...plan.documents].map((path) => [path, plan] as const)),
  );
  const planAt = (path: string | undefined) =>
    path === undefined ? null : (byPath.get(path)?.path ?? path);
  // A plan may wait on one that lies outside the paths that were asked for, or on its successor.
  for (let wanted = plans.flatMap(({ dependsOn }) => dependsOn); wanted.length > 0;) {
    const outside = [...new Set(wanted)].filter((path) => !byPath.has(path));
    const others =
      outside.length > 0 ? (await readCorpus(project, outside, { tree: disk })).plans : [];
    const unseen = others.filter(({ path }) => !byPath.has(path));
    for (const plan of unseen)
      for (const path of [plan.path, ...plan.documents]) byPath.set(path, plan);
    wanted = unseen.flatMap(({ supersededBy }) => supersededBy ?? []);
  }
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

  const files = new Map(
    plans.map((plan) => [plan, plan.finished ? [] : openFiles(project.cwd, plan)]),
  );
  const users = new Map<string, string[]>();
  for (const [plan, own] of files)
    for (const file of own) cached(users, file, () => []).push(plan.path);
  const counts = new Map<string, number>();
  const countFor = (own: readonly string[]) => {
    const shared = own.filter((file) => users.get(file)?.length !== 1);
    return cached(counts, shared.join("\0"), () =>
      Math.max(0, new Set(shared.flatMap((file) => users.get(file) ?? [])).size - 1),
    );
  };
  const overlapsOf = (plan: Overview) => {
    const shared = new Map<string, string[]>();
    for (const file of files.get(plan) ?? []) {
      for (const other of users.get(file)?.slice(0, MAX_OVERLAPS + 1) ?? [])
        if (other !== plan.path) cached(shared, other, () => []).push(file);
    }
    const ranked = [...shared].sort(([, a], [, b]) => b.length - a.length).slice(0, MAX_OVERLAPS);
    return ranked.map(([other, common]) => ({ plan: other, files: common }));
  };

  return (plan: Overview): Relations => ({
    dependsOn: plan.dependsOn,
    waitsOn: [...new Set(plan.dependsOn.flatMap(awaited))].filter((path) => path !== plan.path),
    overlaps: overlapsOf(plan),
    overlapCount: countFor(files.get(plan) ?? []),
    supersedes: plan.supersedes[0] ?? null,
    replaces: plan.supersedes,
    supersededBy: successorOf(plan),
  });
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
