import { join, resolve } from "node:path";
import type { Project, ProjectOptions } from "#config";
import { readCorpus } from "#corpus";
import { realPath } from "#files";
import { cached, memoize, relativePath, UsageError } from "#kernel";
import { findCitations } from "./citations.ts";
import type { TestFile } from "./citations.ts";
import { factsOfAll } from "./facts.ts";
import type { Requirement } from "./facts.ts";
import { readJunit, resultsIn } from "./junit.ts";
import type { TestResult } from "./junit.ts";
import { ownersAmong } from "./owners.ts";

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

export interface TracedRequirement extends Requirement {
  readonly tests: readonly TracedTest[];
}

export interface TracedTest {
  /** From the working directory. */
  readonly path: string;
  readonly line: number;
  /** Left out with no test run, and where the run does not have this test. */
  readonly result?: TestResult;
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
  if (!plan)
    throw new UsageError(`${path} is not a plan.`, {
      text: "To list the plans, run:",
      command: "planlint status",
    });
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
): Promise<Map<string, TracedRequirement[]>> {
  const cases = junit?.flatMap((file) => readJunit(resolve(project.cwd, file), file));
  const all = paths.length > 0 ? await factsOfAll(project, paths) : [];
  const wanted = new Set(paths);
  const plans = all.filter(({ path }) => wanted.has(path));
  const ids = plans.flatMap(({ requirements }) => [...requirements.values()].map(({ id }) => id));

  const { repository, cwd } = project;
  const tests = new Map<Requirement | undefined, TracedTest[]>();
  if (repository) {
    const citations = findCitations(repository, [...new Set(ids)]);
    const ownersOf = ownersAmong(repository, all, citations);
    const resultsOf = memoize((file: TestFile) => cases && resultsIn(file, cases));
    for (const citation of citations) {
      const { file, line, key } = citation;
      for (const plan of ownersOf(citation).filter(({ path }) => wanted.has(path))) {
        const path = relativePath(realPath(cwd), join(repository.root, file.path));
        const result = resultsOf(file)?.(line);
        const test = { path, line: line + 1, ...(result && { result }) };
        cached(tests, plan.requirements.get(key), () => []).push(test);
      }
    }
  }
  const traced = (each: Requirement) => ({ ...each, tests: tests.get(each) ?? [] });
  return new Map(plans.map((plan) => [plan.path, [...plan.requirements.values()].map(traced)]));
}

/** A requirement is proved, or not yet due, unless all its tasks are done and a test is missing or did not pass. */
export function isUnproved({ tasks, tests }: TracedRequirement, hasRun: boolean): boolean {
  const isDue = tasks.length > 0 && tasks.every(({ done }) => done);
  return (
    isDue && (tests.length === 0 || (hasRun && tests.some(({ result }) => result !== "passed")))
  );
}
