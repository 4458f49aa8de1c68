import { cached } from "#kernel";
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
  const unpaired = new Set(before);
  const pairs = new Map<Now, Comparable>();
  const keys = [
    ({ id, title }: Comparable) => `${id} ${title}`,
    ({ title }: Comparable) => title,
    ({ id }: Comparable) => id,
  ];
  for (const keyOf of keys) {
    const waiting = new Map<string, Comparable[]>();
    for (const task of unpaired) cached(waiting, keyOf(task), () => []).push(task);
    for (const task of after.filter((each) => !pairs.has(each))) {
      const was = waiting.get(keyOf(task))?.shift();
      if (was && unpaired.delete(was)) pairs.set(task, was);
    }
  }
  return {
    done: after.filter((task) => task.done && !pairs.get(task)?.done),
    reopened: after.filter((task) => !task.done && pairs.get(task)?.done),
    added: after.filter((task) => !task.done && !pairs.has(task)),
    removed: [...unpaired],
  };
}
