// Reads what a trace needs to know of each plan, and keeps no document.
import { posix, resolve, sep } from "node:path";
import { inTurn } from "#commands";
import { findTargets } from "#config";
import type { Project, TreeWorkspace } from "#config";
import { cached, groupBy, isInside, memoize } from "#kernel";
import type { Item, Plan } from "#kernel";
import { distinctItems, FileIndex, filesMadeBy, isTestFile, requirementsCitedBy } from "#plan";

export interface Requirement {
  readonly id: string;
  readonly title: string;
  readonly tasks: readonly Pick<Item, "id" | "done">[];
  /** Those that its tasks name, from the working directory. */
  readonly files: readonly string[];
}

export type PlanFacts = NonNullable<ReturnType<typeof factsOf>>;

/** Every plan that has requirements, in the workspace or at one of these paths. */
export async function factsOfAll(project: Project, paths: readonly string[]): Promise<PlanFacts[]> {
  const { root } = await project.configAt();
  const outside = paths.filter((path) => !isInside(root, resolve(project.cwd, path)));
  const facts = new Map<string, PlanFacts | undefined>();
  for await (const { workspace, path } of inTurn(await findTargets(project, [root, ...outside]))) {
    const kinds = workspace.kindsMatching(path);
    const mayHold = kinds.some((kind) => kind.load().declaration.items?.requirement);
    const document = mayHold && workspace.document(path);
    if (!document) continue;
    const place = workspace.show(workspace.summaryOf(document)?.plan ?? path);
    cached(facts, place, () => factsOf(workspace, workspace.planOf(document), place));
  }
  return [...facts.values()].flatMap((each) => each ?? []);
}

const filesOf = memoize(({ repository }: Project) => {
  const paths = repository?.listed("--cached", "--others", "--exclude-standard");
  return new FileIndex(paths ?? new Set());
});

/** @param path From the working directory. */
function factsOf(workspace: TreeWorkspace, plan: Plan, path: string) {
  const all = distinctItems(plan).filter(
    ({ kind, dropped }) => kind === "requirement" && dropped === undefined,
  );
  // Where requirements have criteria, those are what is traced.
  const wholes = new Set(all.map(({ parent }) => parent?.key));
  const traced = all.filter(
    (item) => !wholes.has(item.key) && (item.parent ?? (!item.optional || /\./.test(item.id))),
  );
  if (traced.length === 0) return undefined;
  const tasks = plan.tasks.filter(({ dropped, done }) => dropped === undefined || done);
  const citing = groupBy(
    tasks.flatMap((task) => requirementsCitedBy(workspace, task).map(({ key }) => ({ key, task }))),
    ({ key }) => key,
  );
  const describe = ({ id, key, title }: Item): Requirement => {
    const own = citing.get(key)?.map(({ task }) => task) ?? [];
    const files = [...new Set(own.flatMap(filesMadeBy))].map((file) => workspace.show(file));
    return { id, title, tasks: own.map((task) => ({ id: task.id, done: task.done })), files };
  };
  const root = workspace.inRepository(".");
  const tests = new Set(tasks.flatMap(({ files }) => files.filter(isTestFile)));
  const matches = [...tests].map((file) => filesOf(workspace.project).match(root, file));
  return {
    path,
    name: posix.basename(workspace.realPath(plan.path).replaceAll(sep, "/")),
    /** By their keys. */
    requirements: new Map(traced.map((item) => [item.key, describe(item)])),
    /** The documents that hold its tasks, and the tests that those name, from the repository's root. */
    documents: [...new Set(tasks.map(({ document }) => posix.join(root, document.path)))],
    named: new Set(matches.flatMap((each) => (each.isFile && !each.isUnclear ? each.files : []))),
  };
}
