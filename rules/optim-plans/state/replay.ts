// All that is known of a run comes from replaying its events, once and in order.
import { listOf, quote } from "planlint/authoring";
import type { Node, Problem } from "planlint/authoring";
import { MODES } from "../artifacts/folder.ts";
import type { Mode } from "../artifacts/folder.ts";
import type { PayloadOf, Question, RunEvent } from "./events.ts";
import { normalizeTag } from "./language.ts";

export const JUMP = "skip-refinement-execute";

export interface Asked extends Node {
  readonly question: Question;
}

export interface Round extends Node {
  readonly version: number;
  /** The original controller does not record it. */
  readonly highPriority: number | undefined;
}

export interface History {
  open: Asked | undefined;
  language: string | undefined;
  /** The planning questions that count toward the level. */
  readonly questions: Asked[];
  answered: number;
  readonly research: Set<string>;
  readonly plans: (PayloadOf<"plan_registered"> & Node & { readonly answered: number })[];
  /** The refinement answer that has not been acted on. */
  chosen:
    (Asked & { readonly mode: Mode | typeof JUMP; since: string; hasWorker?: true }) | undefined;
  readonly rounds: Round[];
  manifest: PayloadOf<"execution_manifest_created"> | undefined;
  /** HEAD when the first manifest was made. */
  baseCommit: string | undefined;
  /** The answer to the approval question of that manifest. */
  verdict: string | undefined;
  started: boolean;
  finished: boolean;
  readonly usedNonces: Set<string>;
  /** Events that no controller should have written. They have no effect. */
  readonly problems: Problem[];
}

export function stageOf({ stage, options }: Pick<Question, "stage" | "options">): string {
  return stage ?? (options.some(({ id }) => id === "criticizer") ? "refinement-mode" : "planning");
}

export function isCounted(question: Pick<Question, "stage" | "options" | "decision_id">): boolean {
  return stageOf(question) === "planning" && question.decision_id !== "scope";
}

/** `auto` takes the recommendation. */
export function optionChosen({ options, recommended_option_id }: Question, choice: string) {
  return options.find(({ id }) => id === (choice === "auto" ? recommended_option_id : choice));
}

export function replay(events: readonly RunEvent[]): History {
  const history: History = {
    open: undefined,
    language: undefined,
    questions: [],
    answered: 0,
    research: new Set(),
    plans: [],
    chosen: undefined,
    rounds: [],
    manifest: undefined,
    baseCommit: undefined,
    verdict: undefined,
    started: false,
    finished: false,
    usedNonces: new Set(),
    problems: [],
  };
  const asked = new Map<string, Asked>();
  for (const event of events) apply(history, event, asked);
  return history;
}

function apply(history: History, event: RunEvent, asked: Map<string, Asked>): void {
  const { type, payload, range } = event;
  switch (type) {
    case "pending_question":
      if (asked.has(payload.nonce)) {
        history.problems.push({
          range,
          message: `The nonce ${payload.nonce} is given to two questions.`,
        });
        return;
      }
      history.open = { range, question: payload };
      asked.set(payload.nonce, history.open);
      if (isCounted(payload)) history.questions.push(history.open);
      return;
    case "answer_recorded": {
      const answered = asked.get(payload.nonce);
      const flaw = flawIn(payload, answered?.question, history);
      history.usedNonces.add(payload.nonce);
      if (flaw !== undefined) history.problems.push({ range, message: flaw });
      else if (answered) takeAnswer(history, answered, payload, event.time);
      return;
    }
    case "agent_choice_default_applied":
      if (history.chosen) history.chosen.hasWorker = true;
      return;
    case "research_recorded":
      history.research.add(payload.stage);
      return;
    case "plan_registered":
      closeUnrecordedRound(history);
      history.plans.push({ ...payload, range, answered: history.answered });
      withdrawApproval(history);
      return;
    case "round_recorded":
      history.rounds.push({ range, version: payload.version, highPriority: payload.high_priority });
      history.chosen = undefined;
      return;
    case "execution_manifest_created":
      closeUnrecordedRound(history);
      withdrawApproval(history);
      history.manifest = payload;
      if (typeof payload.base_commit === "string") history.baseCommit ??= payload.base_commit;
      return;
    case "execution_started":
      history.started = true;
      return;
    case "run_finished":
      history.finished = true;
      history.open = undefined;
      return;
    default:
      return;
  }
}

function flawIn(
  { nonce, choice }: PayloadOf<"answer_recorded">,
  question: Question | undefined,
  { usedNonces }: History,
) {
  if (!question) return `The answer has the nonce ${quote(nonce)}, which no earlier question has.`;
  if (usedNonces.has(nonce)) return `The nonce ${nonce} is answered twice.`;
  if (choice === "auto" && stageOf(question) === "execution_launch") {
    return 'Execution is approved with "auto", but only a human approves it.';
  }
  const offered = question.options.map(({ id }) => id);
  return offered.includes(choice)
    ? undefined
    : `The choice ${quote(choice)} is not ${listOf(offered, "or")}.`;
}

function takeAnswer(
  history: History,
  asked: Asked,
  { choice, text }: PayloadOf<"answer_recorded">,
  time: string,
): void {
  const { question } = asked;
  const wasOpen = history.open === asked;
  if (wasOpen) history.open = undefined;
  if (isCounted(question)) history.answered++;

  const option = optionChosen(question, choice);
  const stage = stageOf(question);
  if (stage === "language-selection")
    history.language = normalizeTag(option?.language_value ?? text);
  if (stage === "execution_launch" && wasOpen) history.verdict = choice;
  // The clock of a pass starts once it is known who makes it.
  if (stage === "agent-choice" && history.chosen)
    Object.assign(history.chosen, { since: time, hasWorker: true });
  if (stage === "refinement-mode") {
    const mode = choice === JUMP ? JUMP : MODES.find((name) => name === option?.id);
    history.chosen = mode && { ...asked, mode, since: time };
  }
}

/** The original controller has no event for a round, so there the next step closes it. */
function closeUnrecordedRound(history: History): void {
  const { chosen, plans } = history;
  if (chosen && chosen.mode !== JUMP) {
    history.rounds.push({
      range: chosen.range,
      version: plans.at(-1)?.version ?? 1,
      highPriority: undefined,
    });
  }
  history.chosen = undefined;
}

function withdrawApproval(history: History): void {
  history.manifest = undefined;
  history.verdict = undefined;
  if (history.open && stageOf(history.open.question) === "execution_launch")
    history.open = undefined;
}
