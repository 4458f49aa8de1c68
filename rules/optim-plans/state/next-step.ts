// The one place that knows the order of a run. Every reply and every refusal quotes it.
import { posix } from "node:path";
import { count, shellWord } from "planlint/authoring";
import { fileName } from "../artifacts/folder.ts";
import type { Mode } from "../artifacts/folder.ts";
import type { ResearchStage } from "./levels.ts";
import type { Run } from "./run.ts";

export const ABORT = "planlint optim-plans finish --outcome aborted";

/** @param show Turns a workspace path into the one that the user would type. */
export function nextStep(run: Run | undefined, show = (path: string) => path) {
  if (!run || run.history.finished)
    return step("Start a run.", "init --topic TOPIC --request-text REQUEST");
  if (run.damage) {
    const text = `The run cannot go on: ${run.damage} Restore the file, or abort.`;
    return step(text, "finish --outcome aborted");
  }
  if (run.open) {
    const text =
      run.open.stage === "execution_launch"
        ? "Show the user the plan and the manifest. Only they can answer."
        : "Put the question to the user, and record the answer.";
    return step(text, `answer --nonce ${run.open.question.nonce} --choice CHOICE`);
  }
  if (run.isApproved) {
    const text = "Execution is approved. Carry out the manifest, and then end the run.";
    return step(text, "finish --outcome OUTCOME");
  }
  return planningStep(run, show);
}

function planningStep(run: Run, show: (path: string) => string) {
  const { history, level, plan } = run;
  const research = (stage: ResearchStage) => {
    const text = `A ${level.name} needs web research for ${stage}.`;
    return step(text, `record-research --stage ${stage} --source URL`);
  };
  /** Writing a version of the plan or, with a mode, the comments on it. */
  const write = (text: string, version: number, mode?: Mode) => {
    const path = shellWord(show(posix.join(run.folder, fileName(version, mode))));
    if (mode) return step(text, `record-round --path ${path}`, `${mode}-comments`);
    return step(text, `register-plan --path ${path}`, "plan");
  };

  if (!plan) {
    const missing = level.questions.min - history.answered;
    if (missing > 0) {
      const text = `Ask the user at least ${count(missing, "more planning question")}.`;
      return step(text, "ask --prompt PROMPT --option 'ID|LABEL|REASON'");
    }
    if (run.lacksResearch("brainstorming")) return research("brainstorming");
    return write("Write the plan, and register it.", 1);
  }
  if (history.openRound) {
    const { mode, hasWorker } = history.openRound;
    const settle = `Settle which agent is the ${mode}.`;
    if (!hasWorker) return step(settle, "ask --stage agent-choice --role refinement");
    if (run.lacksResearch("refinement")) return research("refinement");
    return write(`Have the ${mode} comment on the plan, and record the round.`, plan.version, mode);
  }
  const last = history.rounds.at(-1);
  if (last?.version === plan.version && last.highPriority !== 0 && !run.mayJump)
    return write("Work the findings into the next version, and register it.", plan.version + 1);
  if (run.isRefined || run.mayJump)
    return step(`${whyAgain(run)}Record the manifest, and ask for approval.`, "prepare-execution");
  return step("Ask the user how to refine this version.", "ask --stage refinement-mode");
}

function whyAgain({ isEdited, history }: Run): string {
  if (isEdited) return "The plan has changed since it was shown. ";
  return history.verdict ? "The user did not approve. Revise the plan, abort, or ask again. " : "";
}

/**
 * Words in capitals are to be filled in. The advice is the text and the command together.
 * @param template The one that starts the file which the step needs.
 */
function step(text: string, call: string, template?: string) {
  const [action = ""] = call.split(" ");
  const command = `planlint optim-plans ${call}`;
  const start = template ? [`planlint new optim-plans/${template}`] : [];
  const hint = `${text} ${template ? `"${start[0]}" starts the file. Then run` : "Run"}: ${command}`;
  return { action, text, command, advice: { hint, commands: [...start, command] } };
}
