// Where a plan stands, and what comes next.
import { shellWord } from "planlint/authoring";
import type { Gates, Obstacle } from "./gates.ts";
import { awaitsReview, valueOf } from "./model.ts";
import type { OrgItem, OrgPlan } from "./model.ts";
import { FINAL_REVIEW_ID, finalReviewOf, rejectionOf } from "./verdicts.ts";

/** The WIP item, or else the first TODO. */
export function activeAmong(items: readonly OrgItem[] = []): OrgItem | undefined {
  const due = items.filter(({ dropped }) => dropped === undefined);
  return due.find(({ state }) => state === "WIP") ?? due.find(({ state }) => state === "TODO");
}

export interface NextAction {
  readonly action: "start" | "finish" | "review" | "final-review" | "done" | Obstacle["action"];
  readonly id: string | null;
  readonly position: string | null;
  readonly title: string;
  readonly executor: string;
  readonly skills: readonly string[];
  readonly instruction: string;
  readonly command: string | null;
}

type Advice = Pick<NextAction, "action" | "instruction" | "command">;

const WHOLE_BRANCH =
  "Have a fresh reviewer review the whole branch, and fix every P0 and P1 finding.";
const GATE_HINTS: Readonly<Record<Obstacle["action"], string>> = {
  evidence: "Put the command that tests it in place of COMMAND.",
  commit: "MESSAGE is a conventional subject.",
  recommit: "Make one commit of it. MESSAGE is a conventional subject.",
};

/** The one legal next step. A review that is due comes before any other work. */
export function nextActionOf(plan: OrgPlan, gates: Gates): NextAction {
  const milestone = plan.milestones.find(awaitsReview) ?? activeAmong(plan.milestones);
  if (!milestone) {
    const whole = { id: null, position: null, title: "Final review", executor: "final_review" };
    const { action, ...advice } = finalAdvice(plan, gates);
    return { action, ...whole, skills: [], ...advice };
  }
  const item = (milestone.state === "WIP" ? activeAmong(milestone.steps) : undefined) ?? milestone;
  const { action, ...advice } =
    item.state === "DONE" ? reviewAdvice(item, gates) : workAdvice(item, gates);
  return {
    action,
    id: item.id ?? null,
    position: item.position,
    title: item.plainTitle,
    executor: milestone.position.toLowerCase(),
    skills: valueOf(milestone, "SKILLS")?.split(" ") ?? [],
    ...advice,
  };
}

function workAdvice(item: OrgItem, gates: Gates): Advice {
  const [subject, verb] = [nameOf(item), item.level === 1 ? "set" : "l2"];
  if (item.state !== "WIP")
    return {
      action: "start",
      instruction: `Start ${subject}.`,
      command: commandOf(verb, item, gates, "WIP"),
    };

  const rejection = rejectionOf(gates.document.sourceCode, item);
  const work = rejection
    ? `${subject} was rejected: ${rejection.text}\nCorrect it`
    : `Finish ${subject}`;
  const passes = item.level === 1 ? "the full suite passes" : "its tests pass";
  const obstacle = gates.areRequired && gates.evidence(item.id ?? "");
  if (obstacle) return adviceForGate(obstacle, `${work}, and record that ${passes}.`);
  const instruction = `${work}, and mark it DONE once ${passes}.`;
  return { action: "finish", instruction, command: commandOf(verb, item, gates, "DONE") };
}

function reviewAdvice(item: OrgItem, gates: Gates): Advice {
  const review = `Have ${nameOf(item)} reviewed.`;
  if (!gates.areRequired) {
    const instruction = `${review} Once it is accepted, commit and record that.`;
    return { action: "review", instruction, command: commandOf("review", item, gates, "REVIEWED") };
  }
  const id = item.id ?? "";
  const untested = gates.evidence(id);
  if (untested)
    return adviceForGate(untested, `Record that the full suite passes for ${nameOf(item)}.`);
  const verdict = `${review} If it is rejected, run: ${commandOf("reject", item, gates, "--reason REASON")}\nOnce it is accepted,`;
  const obstacle = gates.cleanTree(id) ?? gates.oneCommit(id);
  if (obstacle) return adviceForGate(obstacle, `${verdict} it needs one commit.`);
  return {
    action: "review",
    instruction: `${verdict} record that.`,
    command: commandOf("accept", item, gates),
  };
}

function finalAdvice(plan: OrgPlan, gates: Gates): Advice {
  const record = finalReviewOf(plan);
  if (record?.isClean)
    return { action: "done", instruction: "The plan is finished.", command: null };
  if (!record && !gates.areRequired)
    return { action: "final-review", instruction: WHOLE_BRANCH, command: null };

  const obstacle = gates.areRequired && (gates.evidence(FINAL_REVIEW_ID) ?? gates.cleanTree());
  if (obstacle)
    return adviceForGate(
      obstacle,
      "The final review needs a full suite that passes, and a clean tree.",
    );
  const work = record
    ? `The final review has open findings (${record.value.text}). Its reviewer fixes each, with a test.`
    : WHOLE_BRANCH;
  const command = `planlint org-plan final-review ${shellWord(gates.file)} --p0 COUNT --p1 COUNT`;
  return { action: "final-review", instruction: `${work} Then record how many are open.`, command };
}

function adviceForGate({ action, message, command }: Obstacle, purpose: string): Advice {
  return { action, instruction: `${purpose} ${message} ${GATE_HINTS[action]}`, command };
}

function nameOf({ position, plainTitle }: OrgItem): string {
  return `${position} (${plainTitle})`;
}

function commandOf(verb: string, { id = "ID" }: OrgItem, { file }: Gates, ...rest: string[]) {
  return ["planlint org-plan", verb, shellWord(file), shellWord(id), ...rest].join(" ");
}

/** {@link nextActionOf}, as advice. */
export function legalStep(plan: OrgPlan, gates: Gates): string {
  const { instruction, command } = nextActionOf(plan, gates);
  return `The legal next step: ${instruction}${command ? ` Run: ${command}` : ""}`;
}
