import { Refusal } from "planlint/authoring";
import { awaitsReview, fieldOf, isInFlight, isReviewed } from "../model.ts";
import type { OrgItem } from "../model.ts";
import { activeAmong } from "../progress.ts";
import { query } from "./open.ts";

const MAX_TEXT = 240;
const MAX_GOAL = 180;

export const projection = query("print JSON for the host's plan view", ({ milestones, file }) => {
  const [active, ...others] = milestones.filter(isInFlight);
  if (others.length > 0) {
    const hint = "Have the DONE milestone reviewed, and record that with org-plan review.";
    throw new Refusal(`${file}: native projection has multiple in_progress L1 items`, hint);
  }

  const label = (item: OrgItem) =>
    `L1 ${item.position.slice(1)}/${milestones.length} — ${item.title}`;
  const reviewed = `${milestones.filter(isReviewed).length}/${milestones.length}`;
  const explanation = active
    ? explain(active, label(active))
    : `No L1 is active. ${reviewed} L1 milestones are reviewed. Org state remains authoritative.`;
  const steps = milestones.map((item) => ({
    step: cut(label(item), MAX_TEXT),
    status: item === active ? "in_progress" : item.state === "DONE" ? "completed" : "pending",
  }));
  const result = { explanation: cut(explanation, MAX_TEXT), plan: steps };
  return { result, text: `${JSON.stringify(result)}\n` };
});

function explain(milestone: OrgItem, label: string): string {
  const { steps } = milestone;
  const step = activeAmong(steps);
  const lead = step?.state === "WIP" ? "Current" : "Next";
  const detail = step
    ? `${lead} L2 ${steps.indexOf(step) + 1}/${steps.length}: ${step.title} (${step.state ?? ""})`
    : "All L2 milestones complete.";
  const goal = cut(fieldOf(milestone, "Goal"), MAX_GOAL);
  return `${awaitsReview(milestone) ? "Awaiting review. " : ""}${label}. Goal: ${goal}. ${detail}`;
}

function cut(text: string, limit: number): string {
  const characters = Array.from(text);
  return characters.length > limit ? `${characters.slice(0, limit - 1).join("")}…` : text;
}
