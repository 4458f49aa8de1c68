import { TreeWorkspace } from "#config";
import { defineRule, packOf, shellWord } from "#kernel";
import type { Item } from "#kernel";
import { isOpen, reader } from "#plan";
import { changed } from "./examples.ts";
import { goneFrom, listByKind } from "./losses.ts";

export const lostWork = defineRule({
  summary: "Once a plan is under way, an open task or a requirement leaves it only with a reason.",
  why: "A plan that has lost its hard task looks finished. Renumbering, splitting, moving to another plan and archiving lose nothing. An agent's edit is denied. Over a range this warns, and is an error only where the plan now reads as finished.",
  sendsBack: true,
  examples: {
    invalid: [
      {
        ...changed(/^- \[ \] T003.*\n/m, ""),
        reports: ['1:1-1:1 warning: The plan has lost T003 "Refuse a coupon that has expired".'],
      },
    ],
    valid: [changed(/T003.*/, "~~$&~~ Dropped: coupons no longer expire.")],
  },
  checkPlanChange(context) {
    const { change, before, after, workspace, via, report } = context;
    const gone = goneFrom(context).filter(isPromise);
    const struck = (after && change.isUnderWay ? (change.after?.itemsIn(after) ?? []) : []).filter(
      (item) => {
        const old = change.earlier(item);
        return item.dropped === "" && !item.done && old && isPromise(old) && !context.isOwn(old);
      },
    );
    // A plan that is deleted whole is reported on the document that had its first task.
    if (!change.after && before !== change.before?.tasks[0]?.document) return;
    const lost = outermost(gone.length > 0 ? gone : struck);
    const [first] = lost;
    if (!first) return;

    const actionsOf = workspace instanceof TreeWorkspace && workspace.config.catalog;
    const pack = packOf(first.document.kind);
    const hasDrop =
      actionsOf && actionsOf.outlines.has(pack) && actionsOf.pack(pack).pack.actions?.drop;
    const droppable = hasDrop
      ? [...lost, ...gone].find((item) => reader.drop(item, ""))
      : undefined;
    const finishes =
      change.isFinished &&
      !change.wasFinished &&
      lost.some(({ isTask }) => isTask) &&
      change.before?.tasks.some(({ done }) => done);
    const them = lost.length > 1 ? "them" : "it";
    const command =
      droppable &&
      `planlint ${pack} drop ${shellWord(workspace.show((after ?? droppable.document).path))} ${shellWord(droppable.id)} --reason TEXT`;
    const honestWay = command
      ? `To give ${lost.length > 1 ? "each" : "it"} up, run: ${command}`
      : "If that is meant, tell the user why.";
    const ending = finishes ? " It now reads as finished." : "";
    report({
      node: gone.length > 0 ? undefined : first,
      message:
        gone.length > 0
          ? `${after ? "The plan has lost" : "The file is deleted, and with it"} ${listByKind(lost)}.${ending}`
          : `No reason is given for striking out ${listByKind(lost)}.${ending}`,
      hint:
        gone.length > 0
          ? `Keep ${them} in the plan. To move or split ${them}, write the new place first. ${honestWay}`
          : `Write the reason after the struck words. ${honestWay}`,
      severity: (via === "edit" ? command : finishes) ? undefined : "warn",
    });
  },
});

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
