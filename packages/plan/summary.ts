import type { Document, Summary, Task, Workspace } from "#kernel";
import { planOf, tasksIn } from "./plan.ts";

// What the model tells of every plan. A pack's own summary adds to it.

/** Final states in which the open items will never be done. */
export const GIVEN_UP =
  /^(?:reject|supersede|abandon|cancel|withdraw|drop|deprecate|obsolete|decline)/i;

export function summaryOf(workspace: Workspace, document: Document): Summary | undefined {
  const { declaration, format } = document;
  const own = declaration.summarize
    ? declaration.summarize(document, workspace)
    : format.summarize?.(document);
  if (!own) return undefined;
  const tasks = () =>
    tasksIn(workspace, document).map((node): Task => {
      return { node, id: node.id, title: node.title, done: node.done, files: node.files };
    });
  const cardsIn = (state: string) =>
    tasksIn(workspace, document)
      .filter((task) => task.state === state && !task.parent)
      .map(({ id, title, owner }) => ({ id, title, owner }));
  const columns = declaration.items?.task?.states?.map((name) => ({ name, cards: cardsIn(name) }));
  const { progress } = planOf(workspace, document);
  return { dependsOn: format.dependencies?.(document), progress, tasks, columns, ...own };
}
