import type { CheckOptions } from "#commands";
import type { Project, ProjectOptions } from "#config";
import { readCorpus } from "#corpus";
import type { NextAction, Overview, PlacedRequest, Unread } from "#corpus";
import { commandLine, count, isError, listOf, REQUEST_KINDS } from "#kernel";
import type { Diagnostic, Evidence, Summary, Task } from "#kernel";
import { agesOf, checkoutOf } from "./ages.ts";
import type { Age, Checkout } from "./ages.ts";
import { changesSince } from "./changes.ts";
import type { StatusChange } from "./changes.ts";
import { relationsOf } from "./relations.ts";
import type { Relations } from "./relations.ts";

export interface StatusOptions extends ProjectOptions, Pick<CheckOptions, "paths" | "onProgress"> {
  /** A Git ref or a date. Only the plans that have changed since are given, with how they did. */
  readonly since?: string | undefined;
  /** After how many days with no commit a live plan is stale. By default 30. */
  readonly staleAfter?: number | undefined;
}

export interface PlanStatus extends Relations, Age {
  /** A file, or the folder of a plan that has several. */
  readonly path: string;
  readonly pack: string;
  readonly title: string;
  readonly state: string | null;
  readonly finished: boolean;
  readonly progress: NonNullable<Summary["progress"]> | null;
  readonly tasks: readonly Pick<Task, "id" | "title" | "done">[];
  /** As `check` counts them, the baseline included. */
  readonly errors: number;
  readonly diagnostics: readonly Diagnostic[];
  readonly next: NextAction | null;
  /** The tasks for which `planlint evidence` has run. */
  readonly evidence: readonly (Evidence & { readonly id: string; readonly done: boolean })[];
  /** Those who hold the whole plan. */
  readonly holders: readonly string[];
  readonly columns: NonNullable<Summary["columns"]>;
  readonly decisions: NonNullable<Summary["decisions"]>;
}

/** What `status --format json` prints. */
export interface Status {
  readonly version: 1;
  readonly repository: Checkout | null;
  /** The most urgent come first. With `since`, those of the unchanged plans are here too. */
  readonly needsHuman: readonly (PlacedRequest & { readonly plan: string })[];
  /** Those under way come first, and then by path. */
  readonly plans: readonly PlanStatus[];
  readonly unreadable: readonly Unread[];
  /** Those of the files that belong to none of `plans`. */
  readonly diagnostics: readonly Diagnostic[];
  /** Where the config has retired packs: how many plans of each are not finished. */
  readonly retired?: readonly { readonly pack: string; readonly inFlight: number }[];
  readonly since: string | null;
  readonly changes: readonly StatusChange[];
  /** Where the run looked, if it found no plan. */
  readonly note: string | null;
}

export async function statusOf(project: Project, options: StatusOptions): Promise<Status> {
  const { since, staleAfter = 30 } = options;
  const paths = options.paths?.length ? options.paths : ["."];
  const reading = { ...options, withDiagnostics: true, withTasks: true };
  const corpus = await readCorpus(project, paths, reading);
  const changes =
    since === undefined ? undefined : await changesSince(project, corpus.plans, { since, paths });
  const changed = new Set(changes?.map(({ plan }) => plan));
  const all = corpus.plans
    .toSorted((a, b) => Number(a.finished) - Number(b.finished))
    .map(withErrorsFirst);
  const plans = all.filter(({ path }) => !changes || changed.has(path));

  const relations = await relationsOf(project, corpus.plans);
  const ages = agesOf(project, plans, staleAfter);
  const retired = [...(await project.configAt()).retired].map((pack) => {
    return { pack, inFlight: all.filter((plan) => plan.pack === pack && !plan.finished).length };
  });
  const rank = ({ kind }: PlacedRequest) => REQUEST_KINDS.indexOf(kind);
  return {
    version: 1,
    repository: checkoutOf(project),
    needsHuman: all
      .flatMap(({ path: plan, needsHuman }) => needsHuman.map((request) => ({ plan, ...request })))
      .sort((a, b) => rank(a) - rank(b)),
    plans: plans.map((plan) => toStatus(plan, { ...relations(plan), ...ages(plan) })),
    unreadable: corpus.unreadable,
    diagnostics: corpus.diagnostics,
    // A run on some of the plans cannot tell whether the last one is finished.
    ...(retired.length > 0 && !options.paths?.length && { retired }),
    since: since ?? null,
    changes: changes ?? [],
    note: corpus.emptyNote ?? null,
  };
}

/** A command would be refused, or build on a broken plan, so the errors come first. */
function withErrorsFirst(plan: Overview): Overview {
  const own = plan.diagnostics.filter(isError).length;
  const { errors = own, command = commandLine("check", plan.path) } = plan.refusal ?? {};
  if (errors === 0) return plan;
  const fix = count(errors, "error");
  return {
    ...plan,
    next: { text: `Fix its ${fix}.`, command },
    needsHuman: plan.needsHuman.map((request) => ({
      ...request,
      text: `${request.text} First fix its ${fix}.`,
      command,
    })),
  };
}

function toStatus(plan: Overview, more: Relations & Age): PlanStatus {
  const { path, pack, title, state = null, finished, progress = null, next = null } = plan;
  const { diagnostics, tasks, facts, columns, decisions } = plan;
  const errors = diagnostics.filter(isError).length;
  const waits = !finished && errors === 0 && more.waitsOn.length > 0;
  return {
    ...{ path, pack, title, state, finished, progress },
    tasks: tasks.flatMap(({ id, title, done, optional }) =>
      done || !optional ? { id, title, done } : [],
    ),
    errors,
    diagnostics,
    next: waits ? { text: `Wait for ${listOf(more.waitsOn)}.`, command: null } : next,
    ...more,
    evidence: tasks.flatMap(({ id, done, evidence }) =>
      evidence ? { id, done, ...evidence } : [],
    ),
    holders: facts.flatMap(({ kind, owner }) => (kind === "holder" && owner ? owner : [])),
    columns,
    decisions,
  };
}

/** What waits for a person, and what for the supervising agent. */
export function requestsIn({ needsHuman }: Status) {
  return {
    waiting: needsHuman.filter(({ kind }) => kind !== "review"),
    reviews: needsHuman.filter(({ kind }) => kind === "review"),
  };
}

/** The figures at the top of every format. */
export function totalsOf(status: Status) {
  const { plans, diagnostics } = status;
  const { waiting, reviews } = requestsIn(status);
  return {
    finished: plans.filter((plan) => plan.finished).length,
    waiting: waiting.length,
    reviews: reviews.length,
    stale: plans.filter((plan) => plan.stale).length,
    errors: plans.reduce((sum, plan) => sum + plan.errors, diagnostics.filter(isError).length),
  };
}

/** The whole status in one line. */
export function headline(status: Status): string {
  const { plans, unreadable, since } = status;
  const { finished, waiting, reviews, stale, errors } = totalsOf(status);
  const rest = [
    `${waiting} waiting on a human`,
    reviews > 0 ? `${count(reviews, "review")} due` : [],
    stale > 0 ? `${stale} stale` : [],
    count(errors, "error"),
    unreadable.length > 0 ? count(unreadable.length, "unreadable file") : [],
  ];
  const which = since === null ? "" : ` changed since ${since}`;
  const retired = (status.retired ?? []).map(({ pack, inFlight }) =>
    inFlight > 0
      ? ` ${pack} is retired, with ${count(inFlight, "plan")} in flight.`
      : ` The last ${pack} plan is finished. To stop checking those plans, take it out of "retired".`,
  );
  return `${count(plans.length, "plan")}${which}, ${finished} finished. ${rest.flat().join(", ")}.${retired.join("")}`;
}
