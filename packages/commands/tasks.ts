import { pairItems } from "#blocks";
import type { Task } from "#kernel";

type Comparable = Pick<Task, "id" | "title" | "done">;

/** The tasks that are done, and were not before. */
export function newlyDone<Now extends Comparable>(
  before: readonly Comparable[],
  after: readonly Now[],
): Now[] {
  return taskChanges(before, after).done;
}

/** How the tasks have changed. One that was renumbered or reworded is still the same task. */
export function taskChanges<Now extends Comparable>(
  before: readonly Comparable[],
  after: readonly Now[],
) {
  const pairs = pairItems(before, after);
  const kept = new Set(pairs.values());
  return {
    done: after.filter((task) => task.done && !pairs.get(task)?.done),
    reopened: after.filter((task) => !task.done && pairs.get(task)?.done),
    added: after.filter((task) => !task.done && !pairs.has(task)),
    removed: before.filter((task) => !kept.has(task)),
  };
}
