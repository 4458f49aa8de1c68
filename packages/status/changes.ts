// What has happened to the plans since a commit or a date, from their summaries then and now.
import { dirname, resolve } from "node:path";
import type { Project } from "#config";
import { readCorpus } from "#corpus";
import type { Overview } from "#corpus";
import { commitBefore, since as rangeSince } from "#git";
import type { Repository } from "#git";
import { findChanges, findPlanChanges } from "#history";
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

type Event = Pick<StatusChange, "kind" | "text">;

const RELATIVE = /^(?:yesterday|\d+[ .](?:hour|day|week|month|year)s?(?:[ .]ago)?)$/;

export async function changesSince(
  project: Project,
  plans: readonly Overview[],
  { since, paths }: { since: string; paths: readonly string[] },
): Promise<StatusChange[]> {
  const { cwd } = project;
  const repository = project.repositories.neededBy("--since", cwd);
  const ref = refFor(repository, since);
  const describe = ({ path: plan, title }: Overview, events: Event[]) =>
    events.map((event) => ({ plan, title, ...event }));
  if (ref === undefined) {
    const ticks = ({ tasks }: Overview) =>
      tasks.flatMap((item) => (item.done ? ({ kind: "done", item } as const) : []));
    return plans.flatMap((plan) => describe(plan, eventsOf(undefined, plan, ticks(plan))));
  }

  const range = rangeSince(repository, ref);
  // By each changed document's path now: its path then.
  const moves = (await findChanges(project, range)).map(({ before, after }) => {
    const [then, now] = [before, after].map(
      ({ claim, workspace }) => claim && workspace.show(claim.document.path),
    );
    return { then, now };
  });
  const earlierPath = new Map(moves.map(({ then, now }) => [now, then]));
  // By each document of a changed plan: what happened to that plan's items.
  const byItems = new Map(
    (await findPlanChanges(project, range)).plans.flatMap(({ change, present }) => {
      const events = eventsIn(change).filter(({ item }) => item.isTask);
      return (change.after?.documents ?? []).map(
        ({ path }) => [present.show(path), events] as const,
      );
    }),
  );
  const changed = plans.filter(({ documents }) =>
    documents.some((path) => earlierPath.has(path) || byItems.has(path)),
  );

  // A plan that is a folder is read whole, as it was.
  const folders = changed
    .filter(({ path, documents }) => path !== documents[0])
    .map(({ path }) => path);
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

  const left = new Set(past);
  const events = changed.flatMap((plan) => {
    const [was] = plan.documents.flatMap(
      (path) => byDocument.get(earlierPath.get(path) ?? path) ?? [],
    );
    const same = was ?? past.find(({ path }) => path === plan.path);
    if (same) left.delete(same);
    const ofItems = new Set(plan.documents.flatMap((path) => byItems.get(path) ?? []));
    return describe(plan, eventsOf(same, plan, [...ofItems]));
  });
  const isAsked = ({ path }: Overview) =>
    paths.some((place) => isInside(resolve(cwd, place), resolve(cwd, path)));
  const removed = [...left].filter(
    (plan) => isAsked(plan) && !range.after.stat(resolve(cwd, plan.path)),
  );
  return [
    ...events,
    ...removed.flatMap((plan) => describe(plan, [{ kind: "removed", text: "It was deleted." }])),
  ];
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

type TaskEvent = Pick<ItemEvent, "kind"> & { readonly item: Pick<Item, "id" | "title"> };

function eventsOf(
  was: Overview | undefined,
  now: Overview,
  ofTasks: readonly TaskEvent[],
): Event[] {
  const events: Event[] = [];
  const add = (kind: Event["kind"], text: string) => events.push({ kind, text });
  if (!was) add("started", now.state === undefined ? "It is new." : `It is new, and ${now.state}.`);
  const hasMoved = was && was.state !== now.state;
  const step = hasMoved
    ? `It went from ${was.state ?? "no state"} to ${now.state ?? "no state"}.`
    : "It is finished.";
  if (now.finished && !was?.finished) add("finished", step);
  else if (hasMoved) add("moved", step);
  if (was && was.path !== now.path) add("moved", `It was at ${was.path}.`);

  const those = (kind: TaskEvent["kind"]) =>
    ofTasks.flatMap((event) => (event.kind === kind ? event.item : []));
  const done = those("done");
  // A board tells of its other cards by their columns, and all of a new plan's tasks are new.
  const listsAll = was && !now.columns?.length;
  const lists = {
    Done: done,
    ...(listsAll && {
      Reopened: those("reopened"),
      Added: those("added"),
      Dropped: those("dropped"),
      Removed: those("removed"),
    }),
  };
  for (const [label, tasks = []] of Object.entries(lists)) {
    const names = tasks.map((task) => (hasId(task) ? task.id : quote(task.title)));
    if (names.length > 0) add("moved", `${label}: ${listOf(names)}.`);
  }
  const doneIds = new Set(done.map(({ id }) => id));
  const columnOf = new Map(
    was?.columns?.flatMap(({ name, cards }) => cards.map(({ id }) => [id, name] as const)),
  );
  for (const { name, cards } of was ? (now.columns ?? []) : []) {
    const ids = cards
      .filter(({ id }) => columnOf.get(id) !== name && !doneIds.has(id))
      .map(({ id }) => id);
    if (ids.length > 0) add("moved", `Now in ${name}: ${listOf(ids)}.`);
  }

  const known = new Map(
    was?.decisions?.map(({ id, entries }) => [
      id,
      new Set(entries.map((entry) => JSON.stringify(entry))),
    ]),
  );
  for (const { id, state, entries } of now.decisions ?? []) {
    const last = entries.findLast((entry) => !known.get(id)?.has(JSON.stringify(entry)));
    if (last)
      add("decided", `${id}${state === "OPEN" ? "" : ` is ${state}`}: ${last.by} ${last.text}`);
  }
  return events.length > 0 ? events : [{ kind: "edited", text: "Its text changed." }];
}
