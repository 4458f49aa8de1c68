import { defineRule, distinctBy, groupBy, memoize, quote } from "#kernel";
import type { Document, Item, Mention, PlanChange } from "#kernel";
import { hasId, mentionsInProse, nameOf, respelt, similarity } from "#plan";
import { TASKS } from "./examples.ts";

/** An error needs more than the likeness that is enough to pair two items. */
const SAME_WORDS = 0.75;

const before =
  "- [x] T001 Store the cart\n- [ ] T002 Show the total\n- [ ] T003 Add tax (depends on T002)\n";
const moved =
  "- [x] T001 Store the cart\n- [ ] T002 Let guests order\n- [ ] T003 Show the total\n- [ ] T004 Add tax (depends on T002)\n";
const fixed = moved.replace("on T002", "on T003");

export const movedCitation = defineRule({
  summary: "When an item gets another number, its citations follow it.",
  why: "The old number is then another item's, so the citation still looks sound and says something else.",
  holds: "settled",
  sendsBack: true,
  examples: {
    invalid: { path: TASKS, before, text: moved },
    reports: ['4:32-4:36 error: T004 cites T002, but "Show the total" is now T003.'],
    fixed,
    valid: { path: TASKS, before, text: fixed },
  },
  checkPlanChange({ change, before, after, report }) {
    if (!after || !change.isUnderWay) return;
    const moves = movesIn(change);
    if (moves.size === 0) return;
    const reportStale = (citer: string, node: Mention, to: Item) =>
      report({
        node,
        message: `${citer} cites ${node.id}, but ${quote(to.title)} is now ${to.id}.`,
        hint: `Cite ${to.id}.`,
        fix: (fixer) => fixer.replaceText(node, respelt(after.sourceCode.getText(node), to.id)),
      });

    const items = change.after?.itemsIn(after) ?? [];
    // A design has no items, and its citations stand in its prose.
    if (before && change.after && items.length === 0) {
      for (const { node, to } of staleInProse(before, after, moves))
        reportStale("The text", node, to);
    }
    for (const item of items) {
      const old = change.earlier(item);
      if (!old || change.isReplaced(item)) continue;
      for (const { node, to } of staleInItem(old, item, moves))
        reportStale(hasId(item) ? nameOf(item) : "The task", node, to);
    }
  },
});

function staleInItem(old: Item, item: Item, moves: ReadonlyMap<string, Item>) {
  const [had, has] = [citationsOf(old), citationsOf(item)];
  const [then, now] = [new Set(had.map(targetOf)), new Set(has.map(targetOf))];
  const expected = new Set(had.map((each) => targetOf(moves.get(targetOf(each)) ?? each)));
  const isUntouched = had.length === has.length && [...now].every((target) => then.has(target));
  if (isUntouched && [...now].every((target) => expected.has(target))) return [];
  return has.flatMap((node) => {
    const target = targetOf(node);
    const to = moves.get(target);
    if (!to || !then.has(target)) return [];
    // Where the citations were edited, only one that is plainly left behind is reported.
    return isUntouched || !(expected.has(target) || now.has(targetOf(to))) ? { node, to } : [];
  });
}

/** Only where no citation was edited, since prose has nothing by which to pair them. */
function staleInProse(before: Document, after: Document, moves: ReadonlyMap<string, Item>) {
  const kinds = new Set([...moves.values()].map(({ kind }) => kind));
  return [...kinds].flatMap((kind) => {
    const [had, has] = [mentionsInProse(before, kind), mentionsInProse(after, kind)];
    if (had.length !== has.length || has.some(({ key }, at) => key !== had[at]?.key)) return [];
    return has.flatMap((node) => {
      const to = moves.get(targetOf({ kind, key: node.key }));
      return to ? { node, to } : [];
    });
  });
}

function targetOf({ kind, key }: Pick<Item, "kind" | "key">): string {
  return `${kind} ${key}`;
}

function citationsOf({ cites, needs, kind, key, range }: Item) {
  const all = [...cites, ...needs.map((mention) => ({ ...mention, kind }))];
  // A pack may give an item's own place for its needs, which is then no place to edit.
  const written = all.filter(
    (each) => each.range[0] !== range[0] && !(each.kind === kind && each.key === key),
  );
  return distinctBy(written, (each) => each.range[0]);
}

/** The items that have another number now, by the one that they had. */
const movesIn = memoize((change: PlanChange) => {
  const now = groupBy(change.after?.items ?? [], targetOf);
  const moves = (change.before?.items ?? []).flatMap((old) => {
    const item = change.later(old);
    if (!item || item.key === old.key || !hasId(old) || !now.get(targetOf(item))?.includes(item))
      return [];
    const likeness = similarity(old, item);
    // Of two items with the same words, the one that kept the number may be the one that is cited.
    const isStillThere = now
      .get(targetOf(old))
      ?.some((other) => similarity(old, other) >= likeness);
    return likeness >= SAME_WORDS && !isStillThere ? [[targetOf(old), item] as const] : [];
  });
  return new Map(moves);
});
