// All that is known of a run comes from replaying its events, once and in order.
import { listOf, quote } from "planlint/authoring";
import type { Node, Problem, Range } from "planlint/authoring";
import { MODES } from "../artifacts/folder.ts";
import type { Mode } from "../artifacts/folder.ts";
import type { Payloads, Question, RunEvent } from "./events.ts";
import { normalizeTag } from "./language.ts";

export const JUMP = "skip-refinement-execute";

export interface Asked extends Node {
  readonly question: Question;
  readonly stage: string;
}

export type Answer = Payloads["answer_recorded"];

export class History {
  open: Asked | undefined;
  language: string | undefined;
  /** The planning questions that count toward the level. */
  readonly questions: Asked[] = [];
  answered = 0;
  readonly research = new Set<string>();
  readonly plans: (Payloads["plan_registered"] & Node & { readonly answered: number })[] = [];
  /** A refinement answer that has not been acted on is one of these two: a round, or the jump. */
  openRound: (Node & { mode: Mode; since: string; hasWorker: boolean }) | undefined;
  jump: Question | undefined;
  /** The original controller does not record how many findings had high priority. */
  readonly rounds: (Node & { readonly version: number; readonly highPriority?: number })[] = [];
  manifest: Payloads["execution_manifest_created"] | undefined;
  /** HEAD when the first manifest was made. */
  baseCommit: string | undefined;
  /** The answer to the approval question of that manifest. */
  verdict: string | undefined;
  started = false;
  finished = false;
  readonly usedNonces = new Set<string>();
  /** Events that no controller should have written. They have no effect. */
  readonly problems: Problem[] = [];
  private readonly askedByNonce = new Map<string, Asked>();

  constructor(events: readonly RunEvent[]) {
    for (const event of events) this.apply(event);
  }

  private apply({ type, payload, range, time }: RunEvent): void {
    switch (type) {
      case "pending_question":
        return this.takeQuestion({ range, question: payload, stage: stageOf(payload) });
      case "answer_recorded":
        return this.takeAnswer(payload, range, time);
      case "agent_choice_default_applied":
        this.openRound &&= { ...this.openRound, hasWorker: true };
        return;
      case "research_recorded":
        this.research.add(payload.stage);
        return;
      case "plan_registered":
        this.moveOn();
        this.plans.push({ ...payload, range, answered: this.answered });
        return;
      case "round_recorded":
        this.rounds.push({ range, version: payload.version, highPriority: payload.high_priority });
        this.openRound = this.jump = undefined;
        return;
      case "execution_manifest_created":
        this.moveOn();
        this.manifest = payload;
        if (typeof payload.base_commit === "string") this.baseCommit ??= payload.base_commit;
        return;
      case "execution_started":
        this.started = true;
        return;
      case "run_finished":
        this.finished = true;
        this.open = undefined;
    }
  }

  private takeQuestion(asked: Asked): void {
    const { range, question } = asked;
    if (this.askedByNonce.has(question.nonce)) {
      const message = `The nonce ${question.nonce} is given to two questions.`;
      this.problems.push({ range, message });
      return;
    }
    this.open = asked;
    this.askedByNonce.set(question.nonce, asked);
    if (isCounted(question)) this.questions.push(asked);
  }

  flawIn({ nonce, choice }: Answer, asked: Asked | undefined): string | undefined {
    if (!asked) return `The answer has the nonce ${quote(nonce)}, which no earlier question has.`;
    if (this.usedNonces.has(nonce)) return `The nonce ${nonce} is answered twice.`;
    if (choice === "auto" && asked.stage === "execution_launch")
      return 'Execution is approved with "auto", but only a human approves it.';
    const offered = asked.question.options.map(({ id }) => id);
    if (offered.includes(choice)) return undefined;
    return `The choice ${quote(choice)} is not ${listOf(offered, "or")}.`;
  }

  private takeAnswer(answer: Answer, line: Range, time: string): void {
    const asked = this.askedByNonce.get(answer.nonce);
    const flaw = this.flawIn(answer, asked);
    this.usedNonces.add(answer.nonce);
    if (flaw !== undefined) this.problems.push({ range: line, message: flaw });
    if (flaw !== undefined || !asked) return;

    const { question, stage, range } = asked;
    const wasOpen = this.open === asked;
    if (wasOpen) this.open = undefined;
    if (isCounted(question)) this.answered++;

    if (stage === "language-selection") this.language = languageChosen(question, answer);
    if (stage === "execution_launch" && wasOpen) this.verdict = answer.choice;
    // The clock of a pass starts once it is known who makes it.
    if (stage === "agent-choice")
      this.openRound &&= { ...this.openRound, since: time, hasWorker: true };
    if (stage === "refinement-mode") {
      const mode = MODES.find((name) => name === optionChosen(question, answer)?.id);
      this.openRound = mode && { range, mode, since: time, hasWorker: false };
      this.jump = answer.choice === JUMP ? question : undefined;
    }
  }

  /** A new version or manifest ends the refinement of the last, and withdraws any approval. */
  private moveOn(): void {
    // The original controller has no event for a round, so there the next step closes it.
    if (this.openRound) {
      const version = this.plans.at(-1)?.version ?? 1;
      this.rounds.push({ range: this.openRound.range, version });
    }
    this.openRound = this.jump = undefined;
    this.manifest = this.verdict = undefined;
    if (this.open?.stage === "execution_launch") this.open = undefined;
  }
}

function stageOf({ stage, options }: Pick<Question, "stage" | "options">): string {
  return stage ?? (options.some(({ id }) => id === "criticizer") ? "refinement-mode" : "planning");
}

export function isCounted(question: Pick<Question, "stage" | "options" | "decision_id">): boolean {
  return stageOf(question) === "planning" && question.decision_id !== "scope";
}

/** `auto` takes the recommendation. */
export function optionChosen({ options, recommended_option_id }: Question, { choice }: Answer) {
  return options.find(({ id }) => id === (choice === "auto" ? recommended_option_id : choice));
}

export function languageChosen(question: Question, answer: Answer): string | undefined {
  return normalizeTag(optionChosen(question, answer)?.language_value ?? answer.text);
}
