// What the blocks add to the summary of a document.
import { nextStates, shellWord } from "#kernel";
import type { Document, Fact, Summary, Task, Workspace } from "#kernel";
import { tickCommand } from "./actions.ts";
import type { Item } from "./item.ts";
import { isOpen, readyIn } from "./links.ts";
import type { Plan } from "./plan.ts";

/** Final states in which the open items will never be done. */
export const GIVEN_UP =
  /^(?:reject|supersede|abandon|cancel|withdraw|drop|deprecate|obsolete|decline)/i;

/** @param own What the format can tell of the document by itself. */
export function planSummary(
  plan: Plan,
  document: Document,
  own: Summary,
  workspace: Workspace,
): Summary {
  const { protocol, folder } = plan;
  const order = Object.keys(protocol.kinds).indexOf(document.kind);
  // The document with the lifecycle names the plan, or else the one that is declared first.
  const weight = document.declaration.lifecycle ? 1 : -order;
  const joined = { ...own, plan: folder?.path, weight };
  if (protocol.kindsWithBoxes.length === 0) return joined;

  const { progress } = plan;
  const tasks = () =>
    plan
      .itemsIn(document)
      .filter((item) => item.done || isOpen(item))
      .map((node): Task => {
        const { id, title, done, passages } = node;
        return { node, id, title, done, files: protocol.reader.paths(document, passages) };
      });
  const state = plan.stateOf(document);
  const lifecycle = plan.leadOf(document)?.declaration.lifecycle;
  const isFinal = lifecycle && state !== undefined && nextStates(lifecycle, state).length === 0;
  if (isFinal && (lifecycle.settled ? !lifecycle.settled.includes(state) : GIVEN_UP.test(state))) {
    return { ...joined, progress, tasks };
  }

  const isWorkLeft = progress !== undefined && progress.done < progress.total;
  // Open boxes say nothing of a plan in which nobody ticks them.
  const [ready] = isWorkLeft && state !== "untracked" ? readyIn(plan) : [];
  const next = ready && {
    text: `Do ${ready.id}: ${ready.title}`,
    command: commandFor(protocol.pack, ready, workspace),
  };
  const isHidden =
    plan.unreadTasks.length > 0 || plan.documents.some((each) => protocol.reader.unclosed(each));
  const open = progress?.done ? plan.itemsIn(document).filter(isOpen) : [];
  const work = open.map((node): Fact => {
    const files = protocol.reader.paths(document, node.passages);
    return { kind: "work", node, label: node.id, title: node.title, files };
  });
  return {
    ...joined,
    state: state ?? own.state,
    progress,
    tasks,
    finished: !isWorkLeft && !isHidden && (lifecycle ? own.finished : state === "done"),
    next: next ?? own.next,
    facts: [...(own.facts ?? []), ...work],
  };
}

function commandFor(pack: string, { id, document: { path } }: Item, workspace: Workspace): string {
  const isRequired = workspace.severityOf("planlint/evidence", path) !== "off";
  return isRequired && workspace.evidence(path).get(id)?.state !== "current"
    ? `planlint evidence ${shellWord(path)} ${shellWord(id)} -- COMMAND`
    : tickCommand(pack, path, id);
}
