// The commands that items yield: tick, untick, next, drop and rename.
import {
  commandLine,
  count,
  defineAction,
  listOf,
  pathArgument,
  quote,
  Refusal,
  suggest,
  UsageError,
} from "#kernel";
import type { Action, ActionContext, Item, TextEdit } from "#kernel";
import {
  distinctItems,
  hasId,
  isNamed,
  isOpen,
  planIn,
  PlanModel,
  planOf,
  reader,
  readyIn,
  renameEdits,
  titleKeyOf,
  waitsFor,
} from "#plan";

const ITEM = {
  file: pathArgument("the document, or its plan's folder"),
  id: { type: "string", positional: true, required: true, description: "the item's ID" },
} as const;

export function boxActions(pack: string): Record<string, Action> {
  const tick = defineAction({
    summary: "tick an item, once all that it needs is done",
    args: {
      ...ITEM,
      force: { type: "boolean", description: "tick it though it still waits, or lacks evidence" },
    },
    run(context) {
      const { file, id, force } = context.args;
      const plan = planAt(pack, context, file);
      const item = itemNamed(plan.tasks, id);
      const waiting = item.done || force ? [] : waitsFor(plan, item);
      const waive = force ? ["planlint/evidence"] : [];
      if (waiting.length === 0) return { ...mark(context, item, true), waive };
      throw new Refusal(`${item.id} still needs ${listOf(waiting)}.`, {
        text: "To see what is ready, run:",
        command: commandLine(pack, "next", context.show(file)),
      });
    },
  });

  const untick = defineAction({
    summary: "open an item again",
    args: ITEM,
    run(context) {
      const plan = planAt(pack, context, context.args.file);
      return mark(context, itemNamed(plan.tasks, context.args.id), false);
    },
  });

  const next = defineAction({
    summary: "list the items that are ready",
    args: { plan: pathArgument("the plan's folder, or one of its documents") },
    readOnly: true,
    run(context) {
      const plan = planAt(pack, context, context.args.plan);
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

export function renameAction(pack: string): Action {
  return defineAction({
    summary: "change an item's ID, with every citation of it in its plan",
    args: {
      file: ITEM.file,
      old: { ...ITEM.id, description: "its ID now" },
      new: { ...ITEM.id, description: "the ID that it gets" },
    },
    run(context) {
      const { file, old, new: id } = context.args;
      const plan = planAt(pack, context, file);
      const items = distinctItems(plan);
      const item = itemNamed(nearestFirst(items, file), old);
      const rival = items.find((each) => each.kind !== item.kind && isNamed(each, old));
      if (rival && item.document.path !== file)
        throw new Refusal(
          `${quote(old)} is both a ${item.kind} and a ${rival.kind}.`,
          `Name the file that has the one that you mean: ${context.show(item.document.path)} or ${context.show(rival.document.path)}.`,
        );
      const renamed = renameEdits(plan, item, id);
      const edits = renamed.map(({ document, edits }) => ({ path: document.path, edits }));
      const places = edits.flatMap((each) => each.edits).length;
      return {
        edits,
        result: { from: item.id, to: id, paths: edits.map(({ path }) => context.show(path)) },
        text: `${item.id} is now ${id}, in ${count(places, "place")}.\n`,
      };
    },
  });
}

/** A task and a requirement may have one number. The file that was named tells which is meant. */
function nearestFirst(items: readonly Item[], file: string): Item[] {
  const isInFile = (each: Item) => Number(each.document.path === file);
  return items.toSorted((a, b) => isInFile(b) - isInFile(a));
}

/** `planlint PACK drop`, for a pack whose items can be given up. */
export function dropAction(pack: string): Action {
  return defineAction({
    summary: "give up a task or a requirement, and say why",
    args: {
      ...ITEM,
      reason: { type: "string", required: true, description: "why it will not be done" },
    },
    run(context) {
      const { file, reason } = context.args;
      if (!/[\p{L}\p{N}]/u.test(reason))
        throw new UsageError("The reason is empty.", "Say why it will not be done.");
      const plan = planAt(pack, context, file);
      const items = nearestFirst([...plan.tasks, ...plan.requirements], file);
      const item = itemNamed(items, context.args.id);
      if (item.done) throw new Refusal(`${item.id} is done, so it cannot be dropped.`);
      const edits = item.dropped ? [] : reader.drop(item, reason);
      if (!edits)
        throw new Refusal(`${item.id} cannot be struck out as it is written.`, "Edit it by hand.");
      const result = { reason: edits.length > 0 ? reason : item.dropped };
      return outcomeOf(context, item, { edits, state: "dropped", result });
    },
  });
}

function whyNone(plan: PlanModel, open: number): string {
  if (plan.unclosed)
    return `Nothing is ready. A ${plan.unclosed.name} is never closed, so the items below it are not read.`;
  const [unread] = plan.unreadTasks;
  if (unread && open === 0)
    return `Nothing is ready. ${unread.name} is not counted, since ${unread.cause}.`;
  if (plan.tasks.length === 0) return "The plan has no item with a box.";
  const repeat = plan.tasks.find((task) => isOpen(task) && plan.isRepeat(task));
  if (repeat) return `Nothing is ready. ${repeat.id} is defined twice, so give one a new ID.`;
  return open > 0 ? "Nothing is ready: each open item waits for another." : "Everything is done.";
}

function planAt(pack: string, { workspace, open, show }: ActionContext, path: string): PlanModel {
  const folder = workspace.stat(path)?.type === "folder" && workspace.planFolder(pack, path);
  if (!folder) return planOf(workspace, open(path, pack));
  if (folder.files.length === 0) throw new UsageError(`${show(path)} is not a ${pack} plan.`);
  // A file of boxes that cannot be read is refused, and not taken for a file with none.
  const plan = planIn(workspace, pack, folder);
  for (const file of plan.filesOf(plan.protocol.kindsWithBoxes)) open(file, pack);
  return plan;
}

/** Where items of two kinds have the ID, the kind that comes first is meant. */
function itemNamed(items: readonly Item[], id: string): Item {
  const named = items.filter((each) => isNamed(each, id));
  const [item, repeat] = named.filter(({ kind }) => kind === named[0]?.kind);
  if (repeat) throw new Refusal(`${repeat.id} is defined twice.`, "Give one of them a new ID.");
  // A box with no ID also goes by its words.
  const words = titleKeyOf({ id, title: id });
  const [byWords, other] = items.filter((each) => !hasId(each) && titleKeyOf(each) === words);
  const found = item ?? (other ? undefined : byWords);
  if (found) return found;
  const ids = items.map((each) => each.id);
  throw new UsageError(`${quote(id)} is not an item that this command can take.`, suggest(id, ids));
}

function mark(context: ActionContext, item: Item, done: boolean) {
  const { document, id, boxes } = item;
  if (boxes.length === 0 && item.done !== done)
    throw new Refusal(`${id} has no box that planlint can change.`, "Edit it by hand.");
  const uses = (box: string) => document.sourceCode.text.split(box).length;
  const tick = uses("[X]") > uses("[x]") ? "X" : "x";
  const changing = boxes.filter(({ checked }) => checked !== done);
  const edits = changing.map(({ range }) => ({ range, text: done ? tick : " " }));
  return outcomeOf(context, item, { edits, state: done ? "done" : "open", result: { done } });
}

/** With no edits, the item was in that state already. */
function outcomeOf(
  { show }: ActionContext,
  { document: { path }, id }: Item,
  { edits, state, result }: { edits: readonly TextEdit[]; state: string; result: object },
) {
  const changed = edits.length > 0;
  return {
    edits: changed ? [{ path, edits }] : [],
    result: { path: show(path), id, ...result, changed },
    text: `${id} is ${state}${changed ? "" : " already"}.\n`,
  };
}
