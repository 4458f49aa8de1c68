// What has happened to the plans since a commit or a date, from their summaries then and now.
import { dirname, resolve } from "node:path";
import type { Project } from "#config";
import { readCorpus } from "#corpus";
import type { Overview } from "#corpus";
import { commitBefore, since as rangeSince } from "#git";
import type { Repository } from "#git";
import { findChanges, findPlanChanges } from "#history";
import type { Change } from "#history";
import { isDate, isInside, listOf, quote, UsageError } from "#kernel";
import type { Item } from "#kernel";
import { eventsIn, hasId } from "#plan";
import type { ItemEvent } from "#plan";

export interface StatusChange {
  /** Its path now or, for one that was removed, then. */
  readonly plan: string;
  readonly title: string;
  readonly kind: "started" | "moved" | "decided" | "finished" | "edited" | "removed";
  readonly text: string;
}

const RELATIVE = /^(?:yesterday|\d+[ .](?:hour|day|week|month|year)s?(?:[ .]ago)?)$/;

export async function changesSince(
  project: Project,
  plans: readonly Overview[],
  { since, paths }: { since: string; paths: readonly string[] },
): Promise<StatusChange[]> {
  const { cwd } = project;
  const repository = project.repositories.neededBy("--since", cwd);
  const ref = refFor(repository, since);
  if (ref === undefined) {
    const ticks = ({ tasks }: Overview) =>
      tasks.flatMap((item) => (item.done ? ({ kind: "done", item } as const) : []));
    return plans.flatMap((plan) => changesOf(undefined, plan, ticks(plan)));
  }

  const range = rangeSince(repository, ref);
  const shown = ({ claim, workspace }: Change["before"]) =>
    claim && workspace.show(claim.document.path);
  const found = await findChanges(project, range);
  const moves = found.map(({ before, after }) => ({ then: shown(before), now: shown(after) }));
  // By each changed document's path now: its path then.
  const earlierPath = new Map(moves.map(({ then, now }) => [now, then]));
  // By each document of a changed plan: what happened to that plan's tasks.
  const ofTasks = new Map<string, TaskEvent[]>();
  for (const { change, present } of (await findPlanChanges(project, range)).plans) {
    const events = eventsIn(change).filter(({ item }) => item.isTask);
    for (const { path } of change.after?.documents ?? []) ofTasks.set(present.show(path), events);
  }
  const changed = plans.filter(({ documents }) =>
    documents.some((path) => earlierPath.has(path) || ofTasks.has(path)),
  );

  // A plan that is a folder is read whole, as it was.
  const folders = changed.flatMap(({ path, documents }) => (path === documents[0] ? [] : path));
  const single = new Set(changed.map(({ path }) => path));
  const starts = moves.flatMap(({ then, now }) =>
    then === undefined ? [] : now !== undefined && single.has(now) ? then : dirname(then),
  );
  const places = [...new Set([...folders, ...starts])].filter((path) =>
    range.before.stat(resolve(cwd, path)),
  );
  const past = (await readCorpus(project, places, { tree: range.before })).plans;
  const byDocument = new Map(
    past.flatMap((plan) => plan.documents.map((path) => [path, plan] as const)),
  );
  const earlierOf = (plan: Overview) =>
    plan.documents.map((path) => byDocument.get(earlierPath.get(path) ?? path)).find(Boolean) ??
    past.find(({ path }) => path === plan.path);
  const pairs = new Map(changed.map((plan) => [plan, earlierOf(plan)]));
  const continued = new Set(pairs.values());

  const isRemoved = (plan: Overview) =>
    !continued.has(plan) &&
    paths.some((place) => isInside(resolve(cwd, place), resolve(cwd, plan.path))) &&
    !range.after.stat(resolve(cwd, plan.path));
  const changes = [...pairs].flatMap(([now, was]) => {
    const events = new Set(now.documents.flatMap((path) => ofTasks.get(path) ?? []));
    return changesOf(was, now, [...events]);
  });
  for (const { path, title } of past.filter(isRemoved))
    changes.push({ plan: path, title, kind: "removed", text: "It was deleted." });
  return changes;
}

/** Undefined for a date before the first commit. */
function refFor(repository: Repository, since: string): string | undefined {
  const isTime = isDate(since.replace(/[T ]\d.*/, "")) || RELATIVE.test(since);
  if (!isTime || repository.commit(since)) return since;
  // Git takes a bare date for that day at the present hour.
  const commit = commitBefore(repository, isDate(since) ? `${since} 00:00:00` : since);
  if (commit || !repository.isShallow) return commit;
  throw new UsageError(
    `This shallow clone does not reach back to ${quote(since)}.`,
    'Run "git fetch --unshallow".',
  );
}

const LISTED = ["done", "reopened", "added", "dropped", "removed"] as const;

type TaskEvent = Pick<ItemEvent, "kind"> & { readonly item: Pick<Item, "id" | "title"> };

function changesOf(was: Overview | undefined, now: Overview, events: readonly TaskEvent[]) {
  const changes: StatusChange[] = [];
  const add = (kind: StatusChange["kind"], text: string) =>
    changes.push({ plan: now.path, title: now.title, kind, text });
  if (!was) add("started", now.state === undefined ? "It is new." : `It is new, and ${now.state}.`);
  const hasMoved = was && was.state !== now.state;
  const step = hasMoved
    ? `It went from ${was.state ?? "no state"} to ${now.state ?? "no state"}.`
    : "It is finished.";
  if (now.finished && !was?.finished) add("finished", step);
  else if (hasMoved) add("moved", step);
  if (was && was.path !== now.path) add("moved", `It was at ${was.path}.`);

  const tasksThat = (kind: TaskEvent["kind"]) =>
    events.flatMap((event) => (event.kind === kind ? event.item : []));
  // A board tells of its other cards by their columns, and all of a new plan's tasks are new.
  const listsAll = was && !now.columns.length;
  for (const kind of listsAll ? LISTED : (["done"] as const)) {
    const label = kind.charAt(0).toUpperCase() + kind.slice(1);
    const names = tasksThat(kind).map((task) => (hasId(task) ? task.id : quote(task.title)));
    if (names.length > 0) add("moved", `${label}: ${listOf(names)}.`);
  }
  const doneIds = new Set(tasksThat("done").map(({ id }) => id));
  const columnOf = new Map(
    was?.columns.flatMap(({ name, cards }) => cards.map(({ id }) => [id, name] as const)),
  );
  for (const { name, cards } of was ? now.columns : []) {
    const ids = cards.flatMap(({ id }) => (columnOf.get(id) === name || doneIds.has(id) ? [] : id));
    if (ids.length > 0) add("moved", `Now in ${name}: ${listOf(ids)}.`);
  }

  const keyOf = (entry: object) => JSON.stringify(entry);
  const known = new Map(was?.decisions.map(({ id, entries }) => [id, new Set(entries.map(keyOf))]));
  for (const { id, state, entries } of now.decisions) {
    const last = entries.findLast((entry) => !known.get(id)?.has(keyOf(entry)));
    if (last)
      add("decided", `${id}${state === "OPEN" ? "" : ` is ${state}`}: ${last.by} ${last.text}`);
  }
  if (changes.length === 0) add("edited", "Its text changed.");
  return changes;
}
