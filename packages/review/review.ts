import { posix, resolve } from "node:path";
import { DROPPED_PLANS, runCheck } from "#commands";
import type { Project } from "#config";
import { earlierProject, fileOf, humanStepsIn, leadSummary, LOOSENED } from "#history";
import type { ChangedPlan } from "#history";
import { compareText, groupBy, isInside, lint, oneLine, toDiagnostic, withoutKnown } from "#kernel";
import type { Diagnostic, Evidence, FullDiagnostic, Item, Summary } from "#kernel";
import { eventsIn, isOpen, progressIn, requirementsCitedBy } from "#plan";
import type { ItemEvent } from "#plan";
import { tracesOf } from "#trace";
import type { TracedRequirement, TraceOptions } from "#trace";
import { auditBranch } from "./audit.ts";
import type { AuditFinding } from "./audit.ts";
import { openBranch } from "./branch.ts";
import type { Branch, BranchOptions } from "./branch.ts";

// One report of a branch, for the person who merges it.

export type ReviewOptions = BranchOptions & TraceOptions;

export interface ReviewChange {
  readonly kind: ItemEvent["kind"] | "state";
  readonly id?: string;
  readonly title?: string;
  /** Where it stands now. Left out for what was removed. */
  readonly path?: string;
  readonly line?: number;
  /** The words of what was reworded, or the two states. */
  readonly before?: string | null;
  readonly after?: string | null;
  /** For a reworded requirement: the tasks that cite it, and were done before the range. */
  readonly doneTasks?: readonly string[];
  /** For a done task: those of its files that the range changed, and what `planlint evidence` has recorded. */
  readonly files?: readonly string[];
  readonly evidence?: Evidence | null;
  readonly reason?: string;
  /** Whether only a person may take this step. */
  readonly human?: boolean;
}

export interface ReviewedPlan {
  readonly path: string;
  readonly title: string;
  /** Whether the range has made or deleted the whole plan. */
  readonly isNew: boolean;
  readonly isDeleted: boolean;
  readonly progress: NonNullable<Summary["progress"]> | null;
  readonly open: readonly Pick<Item, "id" | "title">[];
  readonly changes: readonly ReviewChange[];
  /** The requirements whose last open task the range has finished. */
  readonly requirements?: readonly TracedRequirement[];
}

/** What `review --format json` prints. */
export interface Review {
  readonly version: 1;
  readonly since: string;
  /** Whether it was given a test run. */
  readonly junit: boolean;
  readonly plans: readonly ReviewedPlan[];
  readonly loosened: readonly Pick<Diagnostic, "path" | "message">[];
  readonly findings: readonly AuditFinding[];
  /** Only those that the range brings. */
  readonly diagnostics: readonly Diagnostic[];
}

export async function reviewOf(project: Project, options: ReviewOptions): Promise<Review> {
  const branch = await openBranch(project, "review", options);
  const { since, paths } = options;
  const checked = await runCheck(project, { since, paths });
  const diagnostics = (await broughtBy(branch, checked.diagnostics)).map(toDiagnostic);
  const human = new Set((await humanStepsIn(project, branch.range)).map(({ path }) => path));
  const places = (paths?.length ? paths : ["."]).map((path) => resolve(project.cwd, path));
  const asked = branch.plans.filter(({ documents }) =>
    documents.some((change) => places.some((place) => isInside(place, fileOf(change)))),
  );
  const plans = joined(asked.map((plan) => describePlan(branch, plan, human)));
  const withTicks = plans.filter((plan) => doneIn(plan).size > 0).map(({ path }) => path);
  const traces = await tracesOf(project, withTicks, options);
  return {
    version: 1,
    since,
    junit: options.junit !== undefined,
    plans: plans.map((plan) => ({
      ...plan,
      requirements: finishedBy(plan, traces.get(plan.path)),
    })),
    loosened: diagnostics.flatMap(({ rule, path, message }) =>
      rule === LOOSENED || rule === DROPPED_PLANS ? { path, message } : [],
    ),
    findings: (await auditBranch(branch, options)).findings,
    diagnostics,
  };
}

/** The IDs of the tasks that the range has ticked. */
function doneIn({ changes }: ReviewedPlan): Set<string | undefined> {
  return new Set(changes.flatMap(({ kind, id }) => (kind === "done" ? id : [])));
}

function finishedBy(plan: ReviewedPlan, requirements: readonly TracedRequirement[] = []) {
  const ticked = doneIn(plan);
  return requirements.filter(
    ({ tasks }) => tasks.every(({ done }) => done) && tasks.some(({ id }) => ticked.has(id)),
  );
}

/** Less those that each file had at the start of the range, under the config that it had there. */
async function broughtBy({ project, range, plans }: Branch, found: readonly FullDiagnostic[]) {
  const earlier = (await earlierProject(project, range)).over(range.before);
  const documents = plans.flatMap((plan) => plan.documents).filter(({ after }) => after.claim);
  const versions = new Map(documents.map((change) => [fileOf(change), change.before]));
  const brought: FullDiagnostic[][] = [];
  for (const [file, own] of groupBy(found, ({ path }) => resolve(project.cwd, path))) {
    const { workspace: past, path } = await earlier.targetOf(file);
    const { workspace, claim } = versions.get(file) ?? { workspace: past, claim: past.claim(path) };
    const known = claim ? lint(workspace, claim).filter(({ faulty }) => !faulty) : [];
    brought.push(withoutKnown(own, known));
  }
  return brought.flat();
}

function describePlan(branch: Branch, plan: ChangedPlan, human: ReadonlySet<string>): ReviewedPlan {
  const { change, past, present } = plan;
  const [was, now] = [leadSummary(past, change.before), leadSummary(present, change.after)];
  const path = present.show((now ?? was)?.plan ?? (change.after ?? change.before)?.path ?? "");
  const changes = eventsIn(change).map((event) => describeEvent(branch, plan, event));
  const isHuman =
    change.after?.documents.some((document) => human.has(present.show(document.path))) ?? false;
  const [before, after] = [was?.state ?? null, now?.state ?? null];
  if (isHuman || (was && now && before !== after))
    changes.push({ kind: "state", before, after, human: isHuman });
  return {
    path,
    title: oneLine((now ?? was)?.title ?? "") || posix.basename(path),
    isNew: !change.before,
    isDeleted: !change.after,
    progress: progressIn(change.after?.items ?? []) ?? null,
    open: change.after?.tasks.filter(isOpen).map(({ id, title }) => ({ id, title })) ?? [],
    changes,
  };
}

function describeEvent(branch: Branch, plan: ChangedPlan, event: ItemEvent): ReviewChange {
  const { change, present } = plan;
  const { kind, item, was } = event;
  const { id, title, document } = item;
  if (kind === "removed") return { kind, id, title };
  const { line } = document.sourceCode.locate(item.range[0]);
  const common = { kind, id, title, path: present.show(document.path), line };
  if (kind === "dropped")
    return { ...common, title: was?.title ?? title, reason: item.dropped ?? "" };
  if (kind === "done") {
    const files = branch.changedAmong(present.root, item.files).map((file) => branch.show(file));
    return { ...common, files, evidence: present.evidence(document.path).get(id) ?? null };
  }
  if (kind !== "reworded") return common;
  const tasks = item.isTask ? [] : (change.after?.tasks ?? []);
  const doneTasks = tasks
    .filter((task) => task.done && change.earlier(task)?.done)
    .filter((task) => requirementsCitedBy(present, task).some(({ key }) => key === item.key))
    .map((task) => task.id);
  return { ...common, before: was?.title ?? null, after: title, doneTasks };
}

/** In some protocols, several documents that are each read alone make one plan. */
function joined(parts: readonly ReviewedPlan[]): ReviewedPlan[] {
  const plans = [...groupBy(parts, ({ path }) => path).values()].map((own) =>
    own.reduce((plan, part) => ({
      ...(part.progress ? part : plan),
      isNew: plan.isNew && part.isNew,
      isDeleted: plan.isDeleted && part.isDeleted,
      changes: [...plan.changes, ...part.changes],
    })),
  );
  return plans.sort((a, b) => compareText(a.path, b.path));
}
