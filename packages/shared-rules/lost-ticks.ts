import { defineRule } from "#kernel";
import { declarationOf, isOpen } from "#plan";
import { changed, tasks } from "./examples.ts";
import { commandFor, goneFrom, listItems } from "./losses.ts";

/** Reopening a task or two is ordinary work. */
const MAX_REOPENED = 2;
const ticked = tasks.replaceAll("[ ]", "[x]");

export const lostTicks = defineRule({
  summary: "A plan keeps its ticks, and an unfinished plan keeps its done tasks.",
  why: "An agent that writes a task list anew often loses the ticks, and the work is then done twice or forgotten. Up to two tasks may be reopened at once. An agent's edit is denied, and over a range this warns.",
  sendsBack: true,
  examples: {
    invalid: changed(/\[x\]/g, "[ ]", ticked),
    reports: [
      '1:7-1:11 warning: The plan has lost 3 ticks: T001 "Store the cart", T002 "Show the total in src/total.ts (FR-001)" and T003 "Refuse a coupon that has expired".',
    ],
    valid: changed("[x] T003", "[ ] T003", ticked),
  },
  checkPlanChange(context) {
    const { change, before, after, workspace, via, isOwn, report } = context;
    const earlier = (before && change.before?.itemsIn(before)) ?? [];
    const done = earlier.filter((item) => item.isTask && item.done && !item.dropped);
    const gone = goneFrom(context);
    // Where the whole file goes with its open tasks, that is the greater loss.
    if (!after && gone.some(isOpen)) return;
    const open = done.flatMap((old) => {
      const now = change.later(old);
      const isFreed = declarationOf(old)?.isFreed?.(old, after, workspace);
      return now && !now.done && !now.dropped && !isFreed ? { old, now } : [];
    });
    const reopened = open.filter(({ now }) => !change.isReplaced(now));
    // A parent has to be reopened with its part, so the two count as one.
    const parents = new Set(reopened.map(({ old }) => old.parent));
    const byHand = reopened.filter(
      ({ old }) => !parents.has(old) && !(via === "range" && isOwn(old)),
    );
    const deleted = [
      ...gone.filter((item) => done.includes(item)),
      ...open.flatMap(({ old, now }) => (change.isReplaced(now) && !isOwn(old) ? old : [])),
    ].filter(() => !change.wasFinished);
    const severity = via === "edit" ? undefined : "warn";
    const node = byHand.find(({ now }) => now.document === after)?.now;

    if (byHand.length > MAX_REOPENED) {
      const lost = [...reopened.map(({ old }) => old), ...deleted];
      const message = `The plan has lost ${lost.length} ticks: ${listItems(lost)}.`;
      const command = commandFor(context, node, ["untick"]);
      const text = `Keep each tick when you replan. If a task really has to be done again, reopen it ${command ? "with:" : "by itself."}`;
      report({ node, message, hint: { text, command }, severity });
    } else if (deleted.length > 0) {
      const message = `The plan is not finished, and has lost the done ${deleted.length > 1 ? "tasks" : "task"} ${listItems(deleted)}.`;
      const hint = "Keep each done task with its tick. It is the record of the work.";
      report({ message, hint, severity });
    }
  },
});
