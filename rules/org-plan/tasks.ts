import { oneLine } from "planlint/authoring";
import type { Document, FoundItem, Item, TextEdit } from "planlint/authoring";
import type { OrgItem } from "./model.ts";
import { orgOf } from "./parser.ts";
import { FINAL_REVIEW_ID, finalReviewOf, isAllReviewed } from "./verdicts.ts";

// An Org plan's tasks: its milestones, their steps, and at the end its final review.

export function tasksOf(document: Document): FoundItem[] {
  const plan = orgOf(document);
  const idOf = ({ id, position }: OrgItem) => id ?? position;
  const tasks = plan.items.map((item): FoundItem => {
    const { range, plainTitle: title, state, dropped } = item;
    const place = { range, extent: item.block.range, parent: item.parent && idOf(item.parent) };
    return { ...place, id: idOf(item), title, state, done: state === "DONE", dropped };
  });
  if (!isAllReviewed(plan)) return tasks;
  const { range = document.range, isClean: done } = finalReviewOf(plan) ?? {};
  const review = { id: FINAL_REVIEW_ID, title: "Final review", optional: true, state: "review" };
  return [...tasks, { ...review, range, done }];
}

/** A step is given up with a field. A milestone is given up by its steps. */
export function dropStep({ document, range }: Item, reason: string): TextEdit[] | undefined {
  const step = orgOf(document).items.find((item) => item.range[0] === range[0]);
  if (step?.level !== 2) return undefined;
  const end = step.block.range[0] + document.sourceCode.getText(step.block).trimEnd().length;
  return [{ range: [end, end], text: `\n- Dropped :: ${oneLine(reason)}` }];
}
