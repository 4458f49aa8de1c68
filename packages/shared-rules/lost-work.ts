import { defineRule } from "#kernel";
import type { Item, PlanChangeContext } from "#kernel";
import { isOpen, reader } from "#plan";
import { changed } from "./examples.ts";
import { commandFor, goneFrom, listByKind } from "./losses.ts";

export const lostWork = defineRule({
  summary: "Once a plan is under way, an open task or a requirement leaves it only with a reason.",
  why: "A plan that has lost its hard task looks finished. Renumbering, splitting, moving to another plan and archiving lose nothing. An agent's edit is denied. Over a range this warns, and is an error only where the plan now reads as finished.",
  sendsBack: true,
  examples: {
    invalid: changed(/^- \[ \] T003.*\n/m, ""),
    reports: ['1:1-1:1 warning: The plan has lost T003 "Refuse a coupon that has expired".'],
    valid: changed(/T003.*/, "~~$&~~ Dropped: coupons no longer expire."),
  },
  checkPlanChange(context) {
    const { change, before, after, via, report } = context;
    // A plan that is deleted whole is reported on the document that had its first task.
    if (!change.after && before !== change.before?.tasks[0]?.document) return;
    const gone = goneFrom(context).filter(isPromise);
    const lost = outermost(gone.length > 0 ? gone : struckOut(context));
    if (lost.length === 0) return;

    const finishes =
      change.isFinished &&
      !change.wasFinished &&
      lost.some(({ isTask }) => isTask) &&
      change.before?.tasks.some(({ done }) => done);
    const droppable = [...lost, ...gone].find((item) => reader.drop(item, ""));
    const command = commandFor(context, droppable, ["drop", "--reason", "TEXT"]);
    const severity = (via === "edit" ? command : finishes) ? undefined : "warn";
    const items = `${listByKind(lost)}.${finishes ? " It now reads as finished." : ""}`;
    const [them, each] = lost.length > 1 ? ["them", "each"] : ["it", "it"];
    const honestWay = command ? `To give ${each} up, run:` : "If that is meant, tell the user why.";
    if (gone.length > 0) {
      const message = `${after ? "The plan has lost" : "The file is deleted, and with it"} ${items}`;
      const text = `Keep ${them} in the plan. To move or split ${them}, write the new place first. ${honestWay}`;
      report({ message, hint: { text, command }, severity });
    } else {
      const message = `No reason is given for striking out ${items}`;
      const text = `Write the reason after the struck words. ${honestWay}`;
      report({ node: lost[0], message, hint: { text, command }, severity });
    }
  },
});

/** The promises that are now struck out with no reason. */
function struckOut({ change, after, isOwn }: PlanChangeContext<unknown>): Item[] {
  if (!after || !change.after || !change.isUnderWay) return [];
  return change.after.itemsIn(after).filter((item) => {
    const old = change.earlier(item);
    return item.dropped === "" && !item.done && old && isPromise(old) && !isOwn(old);
  });
}

/** An open task, or a requirement that still holds. One that nothing has to cite must say MUST or SHALL. */
function isPromise(item: Item): boolean {
  if (item.isTask) return isOpen(item);
  return (
    item.kind === "requirement" &&
    item.dropped === undefined &&
    (!item.optional || item.parent !== undefined || /\b(?:must|shall)\b/i.test(item.title))
  );
}

function outermost(items: readonly Item[]): Item[] {
  const all = new Set(items);
  return items.filter(({ parent }) => !parent || !all.has(parent));
}
