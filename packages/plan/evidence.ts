import type { Document, Evidence, Item, Workspace } from "#kernel";
import { titleKeyOf } from "./compare.ts";
import { requirementsCitedBy, tasksIn } from "./plan.ts";

// Evidence belongs to a task's words, and to those of the requirements that it cites.

/** The words of the requirements that a task cites, in a form that a formatter does not change. */
export function citedWordsOf(workspace: Workspace, task: Item): string[] {
  return requirementsCitedBy(workspace, task).map(titleKeyOf).sort();
}

/** A record as it is stored, under the ID that its task had then. */
type Stored = Evidence & { readonly cited?: readonly string[] | undefined };
type Records = ReadonlyMap<string, Stored>;

/** The records that belong to a document's tasks as they are worded now, by the IDs that they have now. */
export function ownEvidence(workspace: Workspace, document: Document, records: Records) {
  const own = tasksIn(workspace, document).flatMap((task, _, tasks) => {
    const { cited, ...record } = recordOf(task, tasks, records) ?? {};
    if (!("state" in record)) return [];
    const isOutdated = cited && cited.join("\n") !== citedWordsOf(workspace, task).join("\n");
    return [[task.id, { ...record, ...(isOutdated && OUTDATED) }] as const];
  });
  return new Map<string, Evidence>(own);
}

const OUTDATED = {
  state: "outdated",
  reason: "A requirement that it cites has changed since the last run.",
} as const;

function recordOf(task: Item, tasks: readonly Item[], records: Records) {
  const words = titleKeyOf(task);
  const isOwn = ({ title }: Evidence) => {
    const recorded = titleKeyOf({ id: task.id, title: title ?? task.title });
    // A tick often comes with a note, such as a commit's ID.
    return words === recorded || (task.done && words.startsWith(recorded));
  };
  // Of several tasks with the same words, each has its own record.
  const isTaken = (id: string) =>
    tasks.some((other) => other.id === id && titleKeyOf(other) === words);
  const direct = records.get(task.id);
  if (direct && isOwn(direct)) return direct;
  return [...records].find(([id, each]) => each.title && isOwn(each) && !isTaken(id))?.[1];
}
