// What the blocks add to the summary of a document.
import { commandLine } from "#kernel";
import type { Document, Fact, Item, Summary, Workspace } from "#kernel";
import { GIVEN_UP, isOpen, nextStates, planOf, Protocol, readyIn } from "#plan";

/** @param own What the format can tell of the document by itself. */
export function planSummary(
  protocol: Protocol,
  document: Document,
  own: Summary,
  workspace: Workspace,
): Summary {
  const plan = planOf(workspace, document);
  const order = Object.keys(protocol.kinds).indexOf(document.kind);
  // The document with the lifecycle names the plan, or else the one that is declared first.
  const weight = document.declaration.lifecycle ? 1 : -order;
  const joined = { ...own, plan: plan.folder?.path, weight };
  if (protocol.kindsWithBoxes.length === 0) return joined;

  const { progress } = plan;
  const state = plan.stateOf(document);
  const lifecycle = plan.leadOf(document)?.declaration.lifecycle;
  const isFinal = lifecycle && state !== undefined && nextStates(lifecycle, state).length === 0;
  if (isFinal && (lifecycle.settled ? !lifecycle.settled.includes(state) : GIVEN_UP.test(state)))
    return { ...joined, progress };

  const isWorkLeft = progress !== undefined && progress.done < progress.total;
  // Open boxes say nothing of a plan in which nobody ticks them.
  const [ready] = isWorkLeft && state !== "untracked" ? readyIn(plan) : [];
  const next = ready && {
    text: `Do ${ready.id}: ${ready.title}`,
    command: commandFor(protocol.pack, ready, workspace),
  };

  const open = progress?.done ? plan.itemsIn(document).filter(isOpen) : [];
  const work = open.map((node): Fact => {
    return { kind: "work", node, label: node.id, title: node.title, files: node.files };
  });
  return {
    ...joined,
    state: state ?? own.state,
    progress,
    finished: !isWorkLeft && plan.isFullyRead && (lifecycle ? own.finished : state === "done"),
    next: next ?? own.next,
    facts: [...(own.facts ?? []), ...work],
  };
}

function commandFor(pack: string, { id, document: { path } }: Item, workspace: Workspace): string {
  const isRequired = workspace.severityOf("planlint/evidence", path) !== "off";
  return isRequired && workspace.evidence(path).get(id)?.state !== "current"
    ? commandLine("evidence", path, id, "--", "COMMAND")
    : commandLine(pack, "tick", path, id);
}
