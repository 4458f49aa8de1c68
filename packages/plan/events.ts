import type { Item, PlanChange } from "#kernel";
import { distinctItems } from "./change.ts";
import { titleKeyOf } from "./compare.ts";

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
  const events = distinctItems(change.after)
    .filter(isTold)
    .flatMap((item) => {
      const was = change.earlier(item);
      const isDropped = item.dropped !== undefined && !ticked.has(item);
      const kinds = {
        added: !(was && own.has(was)) && !ticked.has(item) && !isDropped,
        dropped: isDropped && was?.dropped === undefined,
        reworded:
          was &&
          !isDropped &&
          was.dropped === undefined &&
          !change.isTranslation &&
          isReworded(was, item),
        done: ticked.has(item),
        reopened: was && !isDropped && !item.done && (was.done || was.dropped !== undefined),
      };
      return Object.entries(kinds).flatMap(([kind, holds]) =>
        holds ? { kind: kind as ItemEvent["kind"], item, was } : [],
      );
    });
  const removed = change.wasFinished && !change.after ? [] : change.removed.filter(isTold);
  return [...events, ...removed.map((item) => ({ kind: "removed", item, was: item }) as const)];
}

/** A task often gains a note as it is ticked. Every word of a requirement counts. */
function isReworded(was: Item, now: Item): boolean {
  const [old, words] = [titleKeyOf(was), titleKeyOf(now)];
  return old !== words && !(now.isTask && now.done && words.includes(old.replace(/\b\W+$/, "")));
}
