import { TreeWorkspace } from "#config";
import { commandLine, groupBy, listOf, packOf } from "#kernel";
import type { Item, PlanChangeContext } from "#kernel";
import { describeItem, GIVEN_UP, hasId, titleKeyOf } from "#plan";

// What the rules about lost work have in common.

/** The items that have left the document, less those whose going loses nothing. */
export function goneFrom({ change, before, after, isOwn }: PlanChangeContext<unknown>): Item[] {
  const gone = change.removed.filter((item) => !change.after || item.document === before);
  if (gone.length === 0) return [];
  // A finished plan may be deleted, and one that is given up may be left in any form.
  if (!change.isUnderWay || (change.wasFinished && !after)) return [];
  if (GIVEN_UP.test(change.after?.state ?? "")) return [];
  const titles = new Set(change.after?.items.map(titleKeyOf));
  const parts = groupBy(change.before?.items ?? [], ({ parent }) => parent);
  const isSettled = (item: Item | undefined): boolean => {
    if (!item) return false;
    const now = change.later(item);
    return now?.done === true || Boolean(now?.dropped) || isSettled(item.parent);
  };
  return gone.filter(
    (item) =>
      !titles.has(titleKeyOf(item)) &&
      !isSettled(item.parent) &&
      // A heading goes, and all that it held stays.
      !parts.get(item)?.every((part) => change.later(part)) &&
      !isOwn(item),
  );
}

/** The command that takes a step with an item, if its pack has that action. */
export function commandFor(
  { workspace, after }: PlanChangeContext<unknown>,
  item: Item | undefined,
  [action = "", ...flags]: readonly string[],
) {
  if (!(workspace instanceof TreeWorkspace) || !item) return undefined;
  const pack = packOf(item.document.kind);
  if (!workspace.config.catalog.find(pack)?.pack.actions?.[action]) return undefined;
  const file = workspace.show((after ?? item.document).path);
  return commandLine(pack, action, file, item.id, ...flags);
}

/** `T1 "Words", T2 "Words" and T3`. Only the first few have their words. */
export function listItems(items: readonly Item[]): string {
  return listOf(items.map((item, at) => (at < 3 || !hasId(item) ? describeItem(item) : item.id)));
}

/** The same, but bare numbers follow the name of their kind. "Has lost 16" would read as a count. */
export function listByKind(items: readonly Item[]): string {
  const groups = groupBy(items, ({ id, kind }) => (/^\d/.test(id) ? kind : ""));
  return Array.from(groups, ([kind, group]) => {
    const name = kind && `the ${kind}${group.length > 1 ? "s" : ""} `;
    return name + listItems(group);
  }).join(", and ");
}
