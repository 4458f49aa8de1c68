// The one place that knows the order of a run. Every reply and every refusal quotes it.
import { posix } from "node:path";
import { count, shellWord } from "planlint/authoring";
import { fileName } from "../artifacts/folder.ts";
import { JUMP, stageOf } from "./replay.ts";
import type { Run } from "./run.ts";

export interface NextAction {
  /** The action to run. */
  readonly step: string;
  readonly text: string;
  /** Words in capitals are to be filled in. */
  readonly command: string;
  /** A command that starts the file which the step needs. */
  readonly template?: string;
}

function step(action: string, text: string, ...args: string[]): NextAction {
  return { step: action, text, command: ["planlint optim-plans", action, ...args].join(" ") };
}

/** @param show Turns a workspace path into the one that the user would type. */
export function nextStep(run: Run | undefined, show = (path: string) => path): NextAction {
  if (!run || run.history.finished)
    return step("init", "Start a run.", "--topic TOPIC --request-text REQUEST");
  if (run.damage)
    return step(
      "finish",
      `The run cannot go on: ${run.damage} Restore the file, or abort.`,
      "--outcome aborted",
    );
  if (run.open) {
    const { question } = run.open;
    const text =
      stageOf(question) === "execution_launch"
        ? "Show the user the plan and the manifest. Only they can answer."
        : "Put the question to the user, and record the answer.";
    return step("answer", text, "--nonce", question.nonce, "--choice CHOICE");
  }
  if (run.isApproved)
    return step(
      "finish",
      "Execution is approved. Carry out the manifest, and then end the run.",
      "--outcome OUTCOME",
    );

  const withFile = (action: string, text: string, name: string, template: string): NextAction => ({
    ...step(action, text, "--path", shellWord(show(posix.join(run.folder, name)))),
    template: `planlint new optim-plans/${template}`,
  });
  const { history, level, plan } = run;
  const research = (stage: string) =>
    step(
      "record-research",
      `A ${level.name} needs web research for ${stage}.`,
      "--stage",
      stage,
      "--source URL",
    );

  if (!plan) {
    const missing = level.questions[0] - history.answered;
    if (missing > 0)
      return step(
        "ask",
        `Ask the user at least ${count(missing, "more planning question")}.`,
        "--prompt PROMPT --option 'ID|LABEL|REASON'",
      );
    return run.lacksResearch("brainstorming")
      ? research("brainstorming")
      : withFile("register-plan", "Write the plan, and register it.", fileName(1), "plan");
  }
  const mode = history.chosen?.mode;
  if (mode !== undefined && mode !== JUMP) {
    if (!history.chosen?.hasWorker)
      return step(
        "ask",
        `Settle which agent is the ${mode}.`,
        "--stage agent-choice --role refinement",
      );
    if (run.lacksResearch("refinement")) return research("refinement");
    return withFile(
      "record-round",
      `Have the ${mode} comment on the plan, and record the round.`,
      fileName(plan.version, mode),
      `${mode}-comments`,
    );
  }
  const last = history.rounds.at(-1);
  if (last?.version === plan.version && last.highPriority !== 0 && !run.mayJump) {
    return withFile(
      "register-plan",
      "Work the findings into the next version, and register it.",
      fileName(plan.version + 1),
      "plan",
    );
  }
  if (run.isRefined || run.mayJump) {
    const reason = run.isEdited
      ? "The plan has changed since it was shown. "
      : history.verdict
        ? "The user did not approve. Revise the plan, abort, or ask again. "
        : "";
    return step("prepare-execution", `${reason}Record the manifest, and ask for approval.`);
  }
  return step("ask", "Ask the user how to refine this version.", "--stage refinement-mode");
}

export function sentenceOf({ text, command, template }: NextAction): string {
  return `${text} ${template ? `"${template}" starts the file. Then run` : "Run"}: ${command}`;
}
