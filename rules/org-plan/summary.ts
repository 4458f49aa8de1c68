import { commandLine } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { awaitsReview, fieldOf, IGNORED_BY_ACTIONS, isInFlight, STATES } from "./model.ts";
import { planFile } from "./plan-file.ts";
import type { PlanFile } from "./plan-file.ts";
import { nameOf, nextActionOf } from "./progress.ts";
import { finalReviewOf, isAllReviewed } from "./verdicts.ts";

export function summarize(document: Document, workspace: Workspace): Summary {
  const plan = planFile(workspace, document, document.path);
  const { milestones, keywords } = plan;
  const title = keywords.find(({ key }) => key === "TITLE");
  const subtitle = keywords.find(({ key }) => key === "SUBTITLE");
  const { instruction, command } = nextActionOf(plan);
  const next = { text: instruction, command: command ?? undefined };
  const state = stateOf(plan);
  const validate = commandLine("org-plan", "validate", document.path);

  const goals = milestones.map((item) => `${item.plainTitle}. ${fieldOf(item, "Goal")}`);
  const scope: Fact = {
    kind: "scope",
    node: title ?? document,
    title: title?.value.text ?? document.path,
    text: [subtitle?.value.text ?? "", ...goals].join("\n"),
  };
  return {
    title: title?.value.text,
    state,
    finished: state === "reviewed",
    next,
    // Only the first review is the next step, so the others have no command yet.
    needsHuman: milestones.filter(awaitsReview).map((node, index) => ({
      kind: "review",
      node,
      text: `${nameOf(node)} awaits review.`,
      command: index === 0 ? next.command : undefined,
    })),
    onErrors: { command: validate, except: IGNORED_BY_ACTIONS },
    facts: [scope, ...liveWork(plan)],
    columns: STATES.map((name) => ({
      name,
      cards: milestones
        .filter((milestone) => milestone.state === name)
        .map(({ position: id, plainTitle }) => ({ id, title: plainTitle })),
    })),
  };
}

function stateOf(plan: PlanFile): string {
  if (isAllReviewed(plan))
    return (finalReviewOf(plan)?.isClean ?? !plan.isGated) ? "reviewed" : "in review";
  if (plan.milestones.some(awaitsReview)) return "in review";
  return plan.items.some(({ state }) => state !== "TODO") ? "in progress" : "not started";
}

function liveWork({ document, milestones }: PlanFile): Fact[] {
  const items = milestones.filter(isInFlight).flatMap((item) => [item, ...item.steps]);
  return items.map((node) => ({
    kind: "work",
    node,
    label: node.position,
    title: `${node.plainTitle} (${node.state ?? ""})`,
    text: document.sourceCode.getText(node.block),
    owner: (node.parent ?? node).position.toLowerCase(),
  }));
}
