import { count, defineAction, isRecord, quote, UsageError } from "planlint/authoring";
import type { Outcome } from "planlint/authoring";
import { isCounted, JUMP } from "../state/replay.ts";
import {
  hostOf,
  languageQuestion,
  pending,
  refinementQuestion,
  workerQuestion,
} from "./questions.ts";
import type { Draft, WorkerKey } from "./questions.ts";
import { CONTROLLER, replyOf, Session } from "./session.ts";
import { optionsIn } from "./wording.ts";

const WORKER_BY_ROLE: Readonly<Record<string, WorkerKey>> = {
  refinement: "refinement_worker",
  reviewer: "refinement_worker",
  criticizer: "refinement_worker",
  executor: "executor_worker",
  validator: "validator_worker",
};

export const ask = defineAction({
  ...CONTROLLER,
  summary: "open a question for the user, or show the one that is open",
  args: {
    stage: {
      type: "string",
      enum: ["planning", "refinement-mode", "agent-choice"],
      default: "planning",
    },
    prompt: { type: "string", description: "a planning question" },
    option: {
      type: "array",
      items: { type: "string" },
      default: [],
      description: "ID|Label|reason; the first is the recommended one",
    },
    decisionId: {
      type: "string",
      description: 'with "scope", the question does not count toward the level',
    },
    role: { type: "string", enum: Object.keys(WORKER_BY_ROLE), description: "for agent-choice" },
  },
  run(context) {
    const { args } = context;
    const session = Session.open(context);
    const { run } = session;
    if (run.open) return replyOf(run, context);
    if (run.language === undefined) return open(session, languageQuestion(run));
    if (args.stage === "agent-choice") return chooseWorker(session, args.role);
    if (run.isApproved) throw session.refusal("Planning is over: execution is approved.");
    if (args.stage === "planning") return open(session, planningQuestion(session, args));

    if (!run.plan) throw session.refusal("No plan is registered yet.");
    if (run.isRefined) throw session.refusal("Refinement has ended.");
    if (run.history.rounds.at(-1)?.version === run.plan.version)
      throw session.refusal("This version has had its round.");
    return open(session, refinementQuestion(run));
  },
});

function open(session: Session, draft: Draft): Outcome {
  return session.record([pending(draft, session.context)]);
}

/** The user is asked only where no choice is saved for the role. */
function chooseWorker(session: Session, role = ""): Outcome {
  const key = WORKER_BY_ROLE[role];
  if (!key)
    throw new UsageError("--stage agent-choice needs --role: refinement, executor or validator.");
  const saved = session.config()[key];
  if (!isRecord(saved) || typeof saved.choice !== "string")
    return open(session, workerQuestion(session.run, key, hostOf(session.context)));
  const payload = { config_key: key, choice: saved.choice };
  const result = { ...payload, default_applied: true };
  return session.record([{ type: "agent_choice_default_applied", payload }], result);
}

function planningQuestion(
  session: Session,
  args: { prompt: string | undefined; option: readonly string[]; decisionId: string | undefined },
): Draft {
  const { history, level, language } = session.run;
  const prompt = args.prompt?.trim();
  if (!prompt || args.option.length === 0) {
    throw new UsageError(
      "A planning question needs --prompt and at least one --option 'ID|Label|reason'.",
    );
  }
  const draft = {
    stage: "planning",
    decision_id: args.decisionId ?? `DEC-${String(history.questions.length + 1).padStart(3, "0")}`,
    prompt,
    options: [...parseOptions(args.option), ...optionsIn(language, ["other", "auto"])],
  };
  const { max } = level.questions;
  if (isCounted(draft) && history.questions.length >= max)
    throw session.refusal(`A ${level.name} has at most ${count(max, "planning question")}.`);
  return draft;
}

function parseOptions(texts: readonly string[]) {
  const taken = new Set(["other", "auto", "approve", JUMP]);
  return texts.map((text) => {
    const [id = "", label = "", ...reason] = text.split("|").map((part) => part.trim());
    if (!/^\S+$/.test(id) || label === "")
      throw new UsageError(
        `The option ${quote(text)} is not ID|Label|reason.`,
        "The ID is one word.",
      );
    if (taken.has(id))
      throw new UsageError(`The option ID ${quote(id)} is taken.`, "Choose another.");
    taken.add(id);
    return { id, label, reason: reason.join("|") };
  });
}
