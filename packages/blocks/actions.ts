// The commands that boxes yield: tick, untick and next.
import {
  defineAction,
  listOf,
  pathArgument,
  quote,
  Refusal,
  shellWord,
  suggest,
  UsageError,
} from "#kernel";
import type { Action, ActionContext, Item } from "#kernel";
import {
  declarationOf,
  isOpen,
  planIn,
  PlanModel,
  planOf,
  reader,
  readyIn,
  syntaxOf,
  waitsFor,
} from "#plan";
import type { Protocol } from "#plan";

const ITEM = {
  file: pathArgument("the document, or its plan's folder"),
  id: { type: "string", positional: true, required: true, description: "the item's ID" },
} as const;

export function tickCommand(pack: string, path: string, id: string): string {
  return `planlint ${pack} tick ${shellWord(path)} ${shellWord(id)}`;
}

export function boxActions(protocol: Protocol): Record<string, Action> {
  const tick = defineAction({
    summary: "tick an item, once all that it needs is done",
    args: {
      ...ITEM,
      force: { type: "boolean", description: "tick it though it still waits, or lacks evidence" },
    },
    run(context) {
      const { file, id, force } = context.args;
      const plan = planAt(protocol, context, file);
      const item = itemNamed(plan, id);
      const waiting = item.done || force ? [] : waitsFor(plan, item);
      const waive = force ? ["planlint/evidence"] : [];
      if (waiting.length === 0) return { ...mark(context, item, true), waive };
      throw new Refusal(
        `${item.id} still needs ${listOf(waiting)}.`,
        `To see what is ready, run: planlint ${protocol.pack} next ${shellWord(context.show(file))}`,
      );
    },
  });

  const untick = defineAction({
    summary: "open an item again",
    args: ITEM,
    run(context) {
      const plan = planAt(protocol, context, context.args.file);
      return mark(context, itemNamed(plan, context.args.id), false);
    },
  });

  const next = defineAction({
    summary: "list the items that are ready",
    args: { plan: pathArgument("the plan's folder, or one of its documents") },
    readOnly: true,
    run(context) {
      const plan = planAt(protocol, context, context.args.plan);
      const ready = readyIn(plan).map(({ id, kind, title, document, range }) => {
        const { line } = document.sourceCode.locate(range[0]);
        return { id, kind, title, path: context.show(document.path), line };
      });
      const open = plan.tasks.filter(isOpen).length;
      const lines = ready.map(({ id, title }) => `${id}  ${title}\n`);
      return { result: { ready, open }, text: lines.join("") || `${whyNone(plan, open)}\n` };
    },
  });
  return { tick, untick, next };
}

function whyNone(plan: PlanModel, open: number): string {
  const [hidden] = plan.documents.flatMap((each) => reader.unclosed(each) ?? []);
  if (hidden)
    return `Nothing is ready. A ${hidden.name} is never closed, so the items below it are not read.`;
  const [unread] = plan.unreadTasks;
  if (unread && open === 0)
    return `Nothing is ready. ${unread.name} is not counted, since ${unread.cause}.`;
  if (plan.tasks.length === 0) return "The plan has no item with a box.";
  const repeat = plan.tasks.find((task) => isOpen(task) && plan.isRepeat(task));
  if (repeat) return `Nothing is ready. ${repeat.id} is defined twice, so give one a new ID.`;
  return open > 0 ? "Nothing is ready: each open item waits for another." : "Everything is done.";
}

function planAt(
  protocol: Protocol,
  { workspace, open, show }: ActionContext,
  path: string,
): PlanModel {
  const { pack } = protocol;
  const folder = workspace.stat(path)?.type === "folder" && workspace.planFolder(pack, path);
  if (!folder) return planOf(workspace, open(path, pack));
  if (folder.files.length === 0) throw new UsageError(`${show(path)} is not a ${pack} plan.`);
  // A file of boxes that cannot be read is refused, and not taken for a file with none.
  const plan = planIn(workspace, pack, folder);
  for (const file of plan.filesOf(protocol.kindsWithBoxes)) open(file, pack);
  return plan;
}

function itemNamed(plan: PlanModel, id: string): Item {
  const { tasks } = plan;
  const [item, repeat] = tasks.filter((task) => {
    const declaration = declarationOf(task);
    return declaration && task.key === syntaxOf(declaration).keyOf(id);
  });
  if (repeat) throw new Refusal(`${repeat.id} is defined twice.`, "Give one of them a new ID.");
  if (item) return item;
  const hint = suggest(
    id,
    tasks.map((task) => task.id),
  );
  throw new UsageError(`${quote(id)} is not an item with a box.`, hint);
}

function mark({ show }: ActionContext, { document, id, boxes }: Item, done: boolean) {
  const { path, sourceCode } = document;
  const uses = (box: string) => sourceCode.text.split(box).length;
  const tick = uses("[X]") > uses("[x]") ? "X" : "x";
  const changing = boxes.filter(({ checked }) => checked !== done);
  const edits = changing.map(({ range }) => ({ range, text: done ? tick : " " }));
  const changed = edits.length > 0;
  return {
    edits: changed ? [{ path, edits }] : [],
    result: { path: show(path), id, done, changed },
    text: `${id} is ${done ? "done" : "open"}${changed ? "" : " already"}.\n`,
  };
}
