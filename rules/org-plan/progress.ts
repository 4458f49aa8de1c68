// Where a plan stands, and what comes next.
import { commandLine } from "planlint/authoring";
import type { Hint } from "planlint/authoring";
import { missingEvidence, uncommittedWork, wrongCommits } from "./gates.ts";
import type { Obstacle } from "./gates.ts";
import { awaitsReview, valueOf } from "./model.ts";
import type { OrgItem } from "./model.ts";
import type { PlanFile } from "./plan-file.ts";
import { FINAL_REVIEW_ID, finalReviewOf, rejectionOf } from "./verdicts.ts";

/** The WIP item, or else the first TODO. */
export function activeAmong(items: readonly OrgItem[] = []): OrgItem | undefined {
  const due = items.filter(({ dropped }) => dropped === undefined);
  return due.find(({ state }) => state === "WIP") ?? due.find(({ state }) => state === "TODO");
}

interface Step {
  readonly action: "start" | "finish" | "review" | "final-review" | "done" | Obstacle["action"];
  readonly instruction: string;
  readonly command: string | null;
}

const WHOLE_BRANCH =
  "Have a fresh reviewer review the whole branch, and fix every P0 and P1 finding.";
const FINAL_GATES = "The final review needs a full suite that passes, and a clean tree.";
const GATE_HINTS: Readonly<Record<Obstacle["action"], string>> = {
  evidence: "Put the command that tests it in place of COMMAND.",
  commit: "MESSAGE is a conventional subject.",
  recommit: "Make one commit of it. MESSAGE is a conventional subject.",
};

/** The one legal next step. A review that is due comes before any other work. */
export function nextActionOf(plan: PlanFile) {
  const milestone = plan.milestones.find(awaitsReview) ?? activeAmong(plan.milestones);
  const item = (milestone?.state === "WIP" ? activeAmong(milestone.steps) : undefined) ?? milestone;
  const advise = item?.state === "DONE" ? reviewAdvice : workAdvice;
  const { action, ...advice } = item ? advise(plan, item) : finalAdvice(plan);
  return {
    action,
    id: item?.id ?? null,
    position: item?.position ?? null,
    title: item?.plainTitle ?? "Final review",
    executor: milestone?.position.toLowerCase() ?? "final_review",
    skills: (milestone && valueOf(milestone, "SKILLS")?.split(" ")) ?? [],
    ...advice,
  };
}

function workAdvice(plan: PlanFile, item: OrgItem): Step {
  const name = nameOf(item);
  const moveTo = (state: string) =>
    commandOf(plan, item.level === 1 ? "set" : "l2", item.id, state);
  if (item.state !== "WIP")
    return { action: "start", instruction: `Start ${name}.`, command: moveTo("WIP") };

  const rejection = rejectionOf(plan, item);
  const work = rejection ? `${name} was rejected: ${rejection.text}\nCorrect it` : `Finish ${name}`;
  const passes = item.level === 1 ? "the full suite passes" : "its tests pass";
  const obstacle = plan.isGated && missingEvidence(plan, item.id ?? "");
  if (obstacle) return adviceForGate(obstacle, `${work}, and record that ${passes}.`);
  const instruction = `${work}, and mark it DONE once ${passes}.`;
  return { action: "finish", instruction, command: moveTo("DONE") };
}

function reviewAdvice(plan: PlanFile, item: OrgItem): Step {
  const [name, id] = [nameOf(item), item.id ?? ""];
  if (!plan.isGated) {
    const instruction = `Have ${name} reviewed. Once it is accepted, commit and record that.`;
    return { action: "review", instruction, command: commandOf(plan, "review", id, "REVIEWED") };
  }
  const untested = missingEvidence(plan, id);
  if (untested) return adviceForGate(untested, `Record that the full suite passes for ${name}.`);
  const reject = commandOf(plan, "reject", item.id, "--reason", "REASON");
  const verdict = `Have ${name} reviewed. If it is rejected, run: ${reject}\nOnce it is accepted,`;
  const obstacle = uncommittedWork(plan, id) ?? wrongCommits(plan, id);
  if (obstacle) return adviceForGate(obstacle, `${verdict} it needs one commit.`);
  const instruction = `${verdict} record that.`;
  return { action: "review", instruction, command: commandOf(plan, "accept", item.id) };
}

function finalAdvice(plan: PlanFile): Step {
  const record = finalReviewOf(plan);
  if (record?.isClean)
    return { action: "done", instruction: "The plan is finished.", command: null };
  if (!record && !plan.isGated)
    return { action: "final-review", instruction: WHOLE_BRANCH, command: null };

  const obstacle =
    plan.isGated && (missingEvidence(plan, FINAL_REVIEW_ID) ?? uncommittedWork(plan));
  if (obstacle) return adviceForGate(obstacle, FINAL_GATES);
  const work = record
    ? `The final review has open findings (${record.value.text}). Its reviewer fixes each, with a test.`
    : WHOLE_BRANCH;
  const command = `${commandLine("org-plan", "final-review", plan.file)} --p0 COUNT --p1 COUNT`;
  return { action: "final-review", instruction: `${work} Then record how many are open.`, command };
}

function adviceForGate({ action, message, command }: Obstacle, purpose: string): Step {
  return { action, instruction: `${purpose} ${message} ${GATE_HINTS[action]}`, command };
}

export function nameOf({ position, plainTitle }: OrgItem): string {
  return `${position} (${plainTitle})`;
}

function commandOf({ file }: PlanFile, verb: string, id?: string | null, ...rest: string[]) {
  return commandLine("org-plan", verb, file, id ?? "ID", ...rest);
}

/** {@link nextActionOf}, as advice. */
export function legalStep(plan: PlanFile): Hint {
  const next = nextActionOf(plan);
  const hint = `The legal next step: ${next.instruction}${next.command ? ` Run: ${next.command}` : ""}`;
  return { hint, commands: commandsIn(plan, next) };
}

/** A step's own command, and the one with which a reviewer rejects the work. */
export function commandsIn(plan: PlanFile, { id, command }: ReturnType<typeof nextActionOf>) {
  return [command ?? [], commandOf(plan, "reject", id)].flat();
}
