import { posix, resolve, sep } from "node:path";
import { inTurn } from "#commands";
import { findTargets, Project } from "#config";
import type { ProjectOptions } from "#config";
import { readCorpus } from "#corpus";
import { Repository } from "#git";
import { cached, groupBy, isInside, relativePath, UsageError } from "#kernel";
import type { Plan, Workspace } from "#kernel";
import {
  distinctItems,
  FileIndex,
  filesMadeBy,
  isTestFile,
  planOf,
  requirementsCitedBy,
} from "#plan";
import { readJunit } from "./junit.ts";
import { Tracer } from "./tracer.ts";
import type { PlanFacts, TracedRequirement } from "./tracer.ts";

// `planlint trace`, and the traces that `review` and the status page show.

export interface TraceOptions extends ProjectOptions {
  /** JUnit reports of a test run, from the working directory. */
  readonly junit?: readonly string[] | undefined;
}

/** What `trace --format json` prints. */
export interface Trace {
  readonly version: 1;
  readonly plan: string;
  readonly requirements: readonly TracedRequirement[];
}

/** @param path A plan's folder, or one of its documents. */
export async function traceOf(
  project: Project,
  path: string,
  options: TraceOptions,
): Promise<Trace> {
  project.repositories.neededBy("trace", project.cwd);
  const { plans, unreadable } = await readCorpus(project, [path], {});
  const [[plan, other], [unread]] = [plans, unreadable];
  if (unread) throw new UsageError(`${unread.path}: ${unread.reason}`);
  if (!plan) throw new UsageError(`${path} is not a plan.`, "planlint status lists the plans.");
  if (other)
    throw new UsageError(`${path} holds several plans.`, `Name one, such as ${plan.path}.`);
  const requirements = (await tracesOf(project, [plan.path], options)).get(plan.path);
  if (!requirements)
    throw new UsageError(
      `${plan.path} has no requirements to trace.`,
      "A requirement has an ID, such as FR-001.",
    );
  return { version: 1, plan: plan.path, requirements };
}

/** By the path of each of these plans that has requirements. */
export async function tracesOf(
  project: Project,
  paths: readonly string[],
  { junit }: TraceOptions = {},
) {
  const cases = junit?.flatMap((file) => readJunit(resolve(project.cwd, file), file));
  const repository = project.repositories.around(project.cwd);
  const all = paths.length > 0 ? await factsOfAll(project, repository, paths) : [];
  const wanted = new Set(paths);
  return new Tracer(project, repository, all, cases).trace(
    all.filter(({ path }) => wanted.has(path)),
  );
}

/** A requirement is proved, or not yet due, unless all its tasks are done and a test is missing or did not pass. */
export function isUnproved({ tasks, tests }: TracedRequirement, hasRun: boolean): boolean {
  const isDue = tasks.length > 0 && tasks.every(({ done }) => done);
  return (
    isDue && (tests.length === 0 || (hasRun && tests.some(({ result }) => result !== "passed")))
  );
}

async function factsOfAll(
  project: Project,
  repository: Repository | undefined,
  paths: readonly string[],
): Promise<PlanFacts[]> {
  const { root } = await project.configAt();
  const outside = paths.filter((path) => !isInside(root, resolve(project.cwd, path)));
  const facts = new Map<string, PlanFacts | undefined>();
  let index: FileIndex | undefined;
  const filesOf = () =>
    (index ??= new FileIndex(
      repository?.listed("--cached", "--others", "--exclude-standard") ?? new Set(),
    ));
  for await (const { workspace, path } of inTurn(await findTargets(project, [root, ...outside]))) {
    const mayHold = workspace
      .kindsMatching(path)
      .some((kind) => kind.load().declaration.items?.requirement);
    const document = mayHold ? workspace.document(path) : undefined;
    const place = document && workspace.show(workspace.summaryOf(document)?.plan ?? path);
    if (document && place !== undefined)
      cached(facts, place, () =>
        factsOf(workspace, planOf(workspace, document), { path: place, filesOf }),
      );
  }
  return [...facts.values()].flatMap((each) => each ?? []);
}

function factsOf(
  workspace: Workspace,
  plan: Plan,
  { path, filesOf }: { path: string; filesOf: () => FileIndex },
): PlanFacts | undefined {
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
  const root = relativePath(workspace.repositoryRoot, workspace.realPath("."));
  const tests = [...new Set(tasks.flatMap(({ files }) => files.filter(isTestFile)))];
  const requirements = traced.map(({ id, key, title }) => {
    const own = citing.get(key)?.map(({ task }) => task) ?? [];
    const files = [...new Set(own.flatMap(filesMadeBy))].map((file) => workspace.show(file));
    return [
      key,
      { id, title, tasks: own.map((task) => ({ id: task.id, done: task.done })), files },
    ] as const;
  });
  return {
    path,
    name: posix.basename(workspace.realPath(plan.path).replaceAll(sep, "/")),
    requirements: new Map(requirements),
    documents: [...new Set(tasks.map(({ document }) => posix.join(root, document.path)))],
    named: new Set(
      tests.flatMap((file) => {
        const { files, isFile, isUnclear } = filesOf().match(root, file);
        return isFile && !isUnclear ? files : [];
      }),
    ),
  };
}
