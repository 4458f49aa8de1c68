import type { Document, Fact, Summary } from "planlint/authoring";
import { awaitsReview, fieldOf, isReviewed, STATES } from "./model.ts";
import type { OrgItem } from "./model.ts";
import { orgOf } from "./parser.ts";
import { nextActionOf } from "./progress.ts";

export function summarize(document: Document): Summary {
  const plan = orgOf(document);
  const { items, milestones, keywords } = plan;
  const [title, subtitle] = ["TITLE", "SUBTITLE"].map((name) =>
    keywords.find(({ key }) => key === name),
  );
  const { instruction, command, action } = nextActionOf(plan, document.path);
  const next = { text: instruction, command: command ?? undefined };
  const hasStarted = items.some(({ state }) => state !== "TODO");
  const finished = milestones.length > 0 && milestones.every(isReviewed);
  const due = milestones.find(awaitsReview);

  const goals = milestones.map((item) => `${item.plainTitle}. ${fieldOf(item, "Goal")}`);
  const scope: Fact = {
    kind: "scope",
    node: title ?? document,
    title: title?.value.text ?? document.path,
    text: [subtitle?.value.text ?? "", ...goals].join("\n"),
  };
  return {
    title: title?.value.text,
    state: finished
      ? "reviewed"
      : action === "review"
        ? "in review"
        : hasStarted
          ? "in progress"
          : "not started",
    finished,
    progress: { done: items.filter(({ state }) => state === "DONE").length, total: items.length },
    next,
    needsHuman: due
      ? [{ ...next, node: due, text: `${due.position} (${due.plainTitle}) awaits review.` }]
      : [],
    facts: [scope, ...milestones.flatMap((milestone) => liveWork(document, milestone))],
    columns: STATES.map((name) => ({
      name,
      cards: milestones
        .filter(({ state }) => state === name)
        .map(({ position: id, plainTitle }) => ({ id, title: plainTitle })),
    })),
  };
}

/** A milestone's changes stay uncommitted until its review, so all of its files are in flight. */
function liveWork({ sourceCode }: Document, milestone: OrgItem): Fact[] {
  if (milestone.state !== "WIP" && !awaitsReview(milestone)) return [];
  return [milestone, ...milestone.steps].map((node) => ({
    kind: "work",
    node,
    label: node.position,
    title: `${node.plainTitle} (${node.state ?? ""})`,
    text: sourceCode.getText(node.block),
    owner: milestone.position.toLowerCase(),
  }));
}
