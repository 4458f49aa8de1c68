// Where a plan stands, and what comes next.
import { shellWord } from "planlint/authoring";
import { awaitsReview, valueOf } from "./model.ts";
import type { OrgItem, OrgPlan } from "./model.ts";

/** The WIP item, or else the first TODO. */
export function activeAmong(items: readonly OrgItem[] = []): OrgItem | undefined {
  return items.find(({ state }) => state === "WIP") ?? items.find(({ state }) => state === "TODO");
}

export interface NextAction {
  readonly action: "start" | "finish" | "review" | "final-review";
  readonly id: string | null;
  readonly position: string | null;
  readonly title: string;
  readonly executor: string;
  readonly skills: readonly string[];
  readonly instruction: string;
  readonly command: string | null;
}

const FINAL_REVIEW: NextAction = {
  action: "final-review",
  id: null,
  position: null,
  title: "Final review",
  executor: "final_review",
  skills: [],
  instruction: "Have a fresh reviewer review the whole branch, and fix every P0 and P1 finding.",
  command: null,
};

/** The one legal next step. A review that is due comes before any other work. */
export function nextActionOf({ milestones }: OrgPlan, file: string): NextAction {
  const milestone = milestones.find(awaitsReview) ?? activeAmong(milestones);
  if (!milestone) return FINAL_REVIEW;
  const item = (milestone.state === "WIP" ? activeAmong(milestone.steps) : undefined) ?? milestone;

  const subject = `${item.position} (${item.plainTitle})`;
  const verb = item.level === 1 ? "set" : "l2";
  const evidence = item.level === 1 ? "the full suite passes" : "its tests pass";
  const [action, instruction, command, state] = (
    {
      TODO: ["start", `Start ${subject}.`, verb, "WIP"],
      WIP: ["finish", `Finish ${subject}, and mark it DONE once ${evidence}.`, verb, "DONE"],
      DONE: [
        "review",
        `Have ${subject} reviewed. Once it is accepted, commit and record that.`,
        "review",
        "REVIEWED",
      ],
    } as const
  )[item.state ?? "TODO"];
  return {
    action,
    id: item.id ?? null,
    position: item.position,
    title: item.plainTitle,
    executor: milestone.position.toLowerCase(),
    skills: valueOf(milestone, "SKILLS")?.split(" ") ?? [],
    instruction,
    command: `planlint org-plan ${command} ${shellWord(file)} ${shellWord(item.id ?? "ID")} ${state}`,
  };
}

/** {@link nextActionOf}, as advice. */
export function legalStep(plan: OrgPlan, file: string): string {
  const { instruction, command } = nextActionOf(plan, file);
  return `The legal next step: ${instruction}${command ? ` Run: ${command}` : ""}`;
}
