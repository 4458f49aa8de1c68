import type { Item, PlanChange } from "#kernel";
import { titleKeyOf } from "./compare.ts";
import { distinctItems } from "./distinct.ts";

// Tells a plan's change as a list of what happened to its tasks and requirements.

export interface ItemEvent {
  readonly kind: "done" | "reopened" | "added" | "dropped" | "removed" | "reworded";
  /** As it is now or, if it was removed, as it was. */
  readonly item: Item;
  readonly was: Item | undefined;
}

/** In the order of the plan, with what was removed last. */
export function eventsIn(change: PlanChange): ItemEvent[] {
  const isTold = ({ isTask, kind }: Item) => isTask || kind === "requirement";
  const ticked = new Set(change.ticked);
  const own = new Set(distinctItems(change.before));
  const events: ItemEvent[] = [];
  for (const item of distinctItems(change.after).filter(isTold)) {
    const was = change.earlier(item);
    const tell = (kind: ItemEvent["kind"]) => events.push({ kind, item, was });
    const wasDropped = was?.dropped !== undefined;
    if (item.dropped !== undefined && !ticked.has(item)) {
      if (!wasDropped) tell("dropped");
      continue;
    }
    if (!(was && own.has(was)) && !ticked.has(item)) tell("added");
    if (was && !wasDropped && !change.isTranslation && isReworded(was, item)) tell("reworded");
    if (ticked.has(item)) tell("done");
    if (!item.done && (was?.done || wasDropped)) tell("reopened");
  }
  const removed = change.wasFinished && !change.after ? [] : change.removed.filter(isTold);
  return [...events, ...removed.map((item) => ({ kind: "removed", item, was: item }) as const)];
}

/** A task often gains a note as it is ticked. Every word of a requirement counts. */
function isReworded(was: Item, now: Item): boolean {
  const [old, words] = [titleKeyOf(was), titleKeyOf(now)];
  return old !== words && !(now.isTask && now.done && words.includes(old.replace(/\b\W+$/, "")));
}
