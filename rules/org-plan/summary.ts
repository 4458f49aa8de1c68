import { shellWord } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { Gates } from "./gates.ts";
import { awaitsReview, fieldOf, IGNORED_BY_ACTIONS, STATES } from "./model.ts";
import type { OrgItem } from "./model.ts";
import { orgOf } from "./parser.ts";
import { nextActionOf } from "./progress.ts";
import { finalReviewOf, isAllReviewed } from "./verdicts.ts";

export function summarize(document: Document, workspace: Workspace): Summary {
  const plan = orgOf(document);
  const { items, milestones, keywords } = plan;
  const [title, subtitle] = ["TITLE", "SUBTITLE"].map((name) =>
    keywords.find(({ key }) => key === name),
  );
  const gates = new Gates(workspace, document, document.path);
  const { instruction, command } = nextActionOf(plan, gates);
  const next = { text: instruction, command: command ?? undefined };
  const hasStarted = items.some(({ state }) => state !== "TODO");
  const finished = isAllReviewed(plan) && (finalReviewOf(plan)?.isClean ?? !gates.areRequired);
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
      : due || isAllReviewed(plan)
        ? "in review"
        : hasStarted
          ? "in progress"
          : "not started",
    finished,

    next,
    // Only the first review is the next step, so the others have no command yet.
    needsHuman: milestones.filter(awaitsReview).map((node) => ({
      kind: "review",
      node,
      text: `${node.position} (${node.plainTitle}) awaits review.`,
      command: node === due ? next.command : undefined,
    })),
    onErrors: {
      command: `planlint org-plan validate ${shellWord(document.path)}`,
      except: IGNORED_BY_ACTIONS,
    },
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
