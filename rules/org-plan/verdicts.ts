// The reviewers' verdicts. All but :REVIEW_STATUS: are in forms that the protocol's script passes over.
import { oneLine } from "planlint/authoring";
import type { Line, Node, SourceCode, TextEdit } from "planlint/authoring";
import { isReviewed, propertiesOf } from "./model.ts";
import type { OrgItem, OrgPlan } from "./model.ts";
import type { PlanFile } from "./plan-file.ts";

/** What `planlint evidence` calls the review of the whole branch. */
export const FINAL_REVIEW_ID = "final-review";
const KEYWORD = "FINAL_REVIEW";
const REJECTED = /^[ \t]*- Rejected :: (.*)/;

export function setReview(item: OrgItem, text: string): TextEdit[] {
  return propertiesOf(item, "REVIEW_STATUS").map(({ value }) => ({ range: value.range, text }));
}

/** The line with the reason for which a milestone was sent back. */
export function rejectionOf({ document }: PlanFile, { block }: OrgItem): Line | undefined {
  const line = document.sourceCode.lines(block.range).find(({ text }) => REJECTED.test(text));
  return line && { range: line.range, text: line.text.replace(REJECTED, "$1").trim() };
}

/** With no reason, it takes the line out. */
export function setRejection(plan: PlanFile, item: OrgItem, reason?: string): TextEdit[] {
  const source = plan.document.sourceCode;
  const indent = /^[ \t]*/.exec(source.lineAt(item.fields.at(-1)?.range[0] ?? 0).text)?.[0] ?? "";
  const text = reason && `${indent}- Rejected :: ${oneLine(reason)}`;
  const last = source.lines(item.block.range).findLast((line) => line.text.trim() !== "");
  return setLine(source, text, rejectionOf(plan, item), last);
}

/** Replaces an `old` line, or else adds one below `last`. With no text, it takes the old one out. */
function setLine(source: SourceCode, text?: string, old?: Node, last?: Node): TextEdit[] {
  if (text === undefined) return old ? [source.removeLine(old)] : [];
  if (old) return [{ range: old.range, text }];
  return last ? [source.insertLineBelow(last, text)] : [];
}

export function isAllReviewed({ milestones }: OrgPlan): boolean {
  return milestones.length > 0 && milestones.every(isReviewed);
}

/** `#+FINAL_REVIEW: P0=0 P1=2`. One that cannot be read is not clean. */
export function finalReviewOf({ keywords }: OrgPlan) {
  const line = keywords.find(({ key }) => key === KEYWORD);
  return line && { ...line, isClean: /^P0=0\s+P1=0$/i.test(line.value.text) };
}

/** With no counts, it takes the line out. */
export function setFinalReview(plan: PlanFile, open?: { p0: number; p1: number }): TextEdit[] {
  const text = open && `#+${KEYWORD}: P0=${open.p0} P1=${open.p1}`;
  const top = plan.headings[0]?.range[0] ?? Infinity;
  const last = plan.keywords.findLast(({ range }) => range[0] < top) ?? plan.keywords[0];
  return setLine(plan.document.sourceCode, text, finalReviewOf(plan), last);
}
