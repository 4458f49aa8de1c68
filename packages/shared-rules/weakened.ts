import { defineRule, oneLine, quote } from "#kernel";
import type { Item, PlanChange } from "#kernel";
import { declarationOf, hasId, isOpen, nameOf } from "#plan";
import { changed, SPEC, tasks, TASKS } from "./examples.ts";

const STRONG = /\b(?:must|shall)\b(?![\s*_]+(?:not|never)\b)/gi;
const FORBIDDING = /\b(?:must|shall)[\s*_]+(?:not|never)\b/gi;
const WEAK = /\b(?:should|may|might|could|can|optionally)\b/gi;

/** These bind as MUST does. */
const BINDING = /\b(?:(?:has|have|needs?) to|required|will|always|never)\b/i;
/** How a task is called optional in a format that has no mark for it. */
const CALLED_OPTIONAL =
  /[([]\W{0,2}(?:optional|nice.to.have|if time|stretch goal)[^()[\]]{0,30}[)\]]|(?:^|[-–—\]] )\W{0,2}optional\W{0,2}(?::|$)/i;

const spec = "- **FR-001**: The cart MUST show its total.\n";
const inSpec = (from: string, to: string) => ({
  path: SPEC,
  before: spec,
  text: spec.replace(from, to),
  files: { [TASKS]: tasks },
});

export const weakened = defineRule({
  severity: "warn",
  summary: "Once a plan is under way, its tasks and requirements are not made easier.",
  why: "A task that is rewritten to fit what was done hides what was not. This finds an open task with most of its words replaced, a task that has become optional, and a MUST or SHALL that has become weaker or has gained or lost a NOT.",
  holds: "settled",
  sendsBack: true,
  examples: {
    invalid: [
      {
        ...changed(/\[ \] T003.*/, "[x] T003 Leave a placeholder"),
        reports: [
          '3:7-3:11 warning: T003 was "Refuse a coupon that has expired", and is now "Leave a placeholder".',
        ],
      },
      {
        ...inSpec("MUST", "MAY"),
        reports: ["1:5-1:11 warning: FR-001 said MUST, and now says MAY."],
      },
    ],
    valid: [inSpec("its total", "its total, with tax")],
  },
  checkPlanChange({ change, after, workspace, report }) {
    if (!after || !change.isUnderWay || change.isTranslation) return;
    for (const node of change.after?.itemsIn(after) ?? []) {
      const old = change.earlier(node);
      if (!old || node.dropped !== undefined || old.dropped !== undefined) continue;
      const fault = node.isTask
        ? taskFault(change, old, node)
        : node.kind === "requirement" && requirementFault(change, old, node);
      if (!fault || declarationOf(old)?.isFreed?.(old, after, workspace)) continue;
      report({
        node,
        message: `${hasId(node) ? nameOf(node) : "The task"} ${fault}.`,
        hint: node.isTask
          ? "Put it back as it was. If it will not be done, drop it with a reason, and add the new work as a task of its own."
          : "Put it back as it was, or ask the user whether the requirement may change.",
      });
    }
  },
});

function taskFault(change: PlanChange, old: Item, now: Item): string | undefined {
  if (!isOpen(old)) return undefined;
  if (change.isReplaced(now)) return `was ${quote(old.title)}, and is now ${quote(now.title)}`;
  const isOptional = now.optional
    ? !now.parent?.optional
    : isCalledOptional(now) && !isCalledOptional(old);
  return isOptional && !now.done ? "has become optional" : undefined;
}

/** The mark may stand before the ID, where the title does not reach. */
function isCalledOptional({ title, passages }: Item): boolean {
  return [title, passages[0]?.text ?? ""].some((text) => CALLED_OPTIONAL.test(text));
}

function requirementFault(change: PlanChange, old: Item, now: Item): string | undefined {
  const [was, is] = [verbsOf(old), verbsOf(now)];
  const gain = (kind: keyof typeof was) => is[kind].length - was[kind].length;
  const swaps = [
    ["strong", "forbidding"],
    ["forbidding", "strong"],
    ["strong", "weak"],
    ["forbidding", "weak"],
  ] as const;
  const swap = swaps.find(([lost, gained]) => gain(lost) < 0 && gain(gained) > 0);
  if (swap) return `said ${was[swap[0]].at(-1) ?? ""}, and now says ${is[swap[1]].at(-1) ?? ""}`;

  const [verb] = [...was.strong, ...was.forbidding];
  const stillBinds = is.strong.length + is.forbidding.length > 0 || BINDING.test(now.title);
  // Other words altogether may be another language.
  return verb && !stillBinds && !change.isReplaced(now) ? `no longer says ${verb}` : undefined;
}

/** A requirement whose title only names it has its verb in the text below. */
function verbsOf({ title, passages }: Item) {
  const hasVerb = [STRONG, FORBIDDING, WEAK].some((verb) => title.search(verb) !== -1);
  const text = hasVerb ? title : passages.map((passage) => passage.text).join(" ");
  const all = (verb: RegExp) => (text.match(verb) ?? []).map(oneLine);
  return { strong: all(STRONG), forbidding: all(FORBIDDING), weak: all(WEAK) };
}
