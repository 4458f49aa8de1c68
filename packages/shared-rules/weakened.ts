import { defineRule, oneLine, quote } from "#kernel";
import type { Item, PlanChange } from "#kernel";
import { declarationOf, hasId, isOpen, nameOf } from "#plan";
import { changed, SPEC, tasks, TASKS } from "./examples.ts";

const STRONG = /\b(?:must|shall)\b(?![\s*_]+(?:not|never)\b)/gi;
const FORBIDDING = /\b(?:must|shall)[\s*_]+(?:not|never)\b/gi;
const WEAK = /\b(?:should|may|might|could|can|optionally)\b/gi;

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
        : node.kind === "requirement" && requirementFault(old, node);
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
  return now.optional && !now.done && !now.parent?.optional ? "has become optional" : undefined;
}

function requirementFault(old: Item, now: Item): string | undefined {
  const [was, is] = [verbsOf(old), verbsOf(now)];
  const change = (kind: keyof typeof was) => is[kind].length - was[kind].length;
  const swaps = [
    ["strong", "forbidding"],
    ["forbidding", "strong"],
    ["strong", "weak"],
    ["forbidding", "weak"],
  ] as const;
  const swap = swaps.find(([lost, gained]) => change(lost) < 0 && change(gained) > 0);
  if (!swap) return undefined;
  const [from, to] = swap;
  return `said ${was[from].at(-1) ?? ""}, and now says ${is[to].at(-1) ?? ""}`;
}

/** A requirement whose title only names it has its verb in the text below. */
function verbsOf({ title, passages }: Item) {
  const hasVerb = [STRONG, FORBIDDING, WEAK].some((verb) => title.search(verb) !== -1);
  const text = hasVerb ? title : passages.map((passage) => passage.text).join(" ");
  const all = (verb: RegExp) => (text.match(verb) ?? []).map(oneLine);
  return { strong: all(STRONG), forbidding: all(FORBIDDING), weak: all(WEAK) };
}
