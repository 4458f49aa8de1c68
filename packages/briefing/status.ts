import type { CheckOptions } from "#commands";
import type { Project, ProjectOptions } from "#config";
import { count } from "#kernel";
import type { Evidence, Summary } from "#kernel";
import { readCorpus } from "./corpus.ts";
import type { Unread } from "./corpus.ts";
import type { Place, Plan, NextAction } from "./plan.ts";

export type StatusOptions = ProjectOptions & Pick<CheckOptions, "paths" | "onProgress">;

export interface PlanStatus {
  /** A file, or the folder of a plan that has several. */
  readonly path: string;
  readonly pack: string;
  readonly title: string;
  readonly state: string | null;
  readonly finished: boolean;
  readonly progress: NonNullable<Summary["progress"]> | null;
  /** As `check` counts them, the baseline included. */
  readonly errors: number;
  readonly next: NextAction | null;
  readonly supersedes: string | null;
  /** The tasks for which `planlint evidence` has run. */
  readonly evidence: readonly (Evidence & { readonly id: string; readonly done: boolean })[];
  readonly columns: NonNullable<Summary["columns"]>;
  readonly decisions: NonNullable<Summary["decisions"]>;
}

/** What `status --format json` prints. */
export interface Status {
  readonly version: 1;
  /** `plan` is the path of one of `plans`. */
  readonly needsHuman: readonly (NextAction & Place & { readonly plan: string })[];
  /** Those under way come first, and then by path. */
  readonly plans: readonly PlanStatus[];
  readonly unreadable: readonly Unread[];
  /** Where the run looked, if it found no plan. */
  readonly note: string | null;
}

export async function statusOf(project: Project, options: StatusOptions): Promise<Status> {
  const paths = options.paths?.length ? options.paths : ["."];
  const corpus = await readCorpus(project, paths, { ...options, countErrors: true });
  const plans = corpus.plans.toSorted((a, b) => Number(a.finished) - Number(b.finished));
  return {
    version: 1,
    needsHuman: plans.flatMap(({ path: plan, needsHuman }) =>
      needsHuman.map((request) => ({ plan, ...request })),
    ),
    plans: plans.map(toStatus),
    unreadable: corpus.unreadable,
    note: corpus.emptyNote ?? null,
  };
}

function toStatus(plan: Plan): PlanStatus {
  const { path, pack, title, finished = false, errors, columns = [], decisions = [] } = plan;
  const { state = null, progress = null, next = null, supersedes = null } = plan;
  return {
    path,
    pack,
    title,
    state,
    finished,
    progress,
    errors,
    next,
    supersedes,
    evidence: plan.tasks.flatMap(({ id, done, evidence }) =>
      evidence ? { id, done, ...evidence } : [],
    ),
    columns,
    decisions,
  };
}

/** The whole status in one line. */
export function headline({ plans, needsHuman, unreadable }: Status): string {
  const finished = plans.filter((plan) => plan.finished).length;
  const errors = plans.reduce((sum, plan) => sum + plan.errors, 0);
  const unread = unreadable.length > 0 ? `, ${count(unreadable.length, "unreadable file")}` : "";
  return `${count(plans.length, "plan")}, ${finished} finished. ${needsHuman.length} waiting on a human, ${count(errors, "error")}${unread}.`;
}
