import { defineAction, isRecord, listOf, quote } from "planlint/authoring";
import type { FileEdit } from "planlint/authoring";
import type { Question } from "../state/events.ts";
import { normalizeTag } from "../state/language.ts";
import { JUMP, optionChosen, stageOf } from "../state/replay.ts";
import { hostOf } from "./questions.ts";
import { CONTROLLER, Session } from "./session.ts";

export const answer = defineAction({
  ...CONTROLLER,
  summary: "record the user's answer to the open question",
  args: {
    nonce: { type: "string", required: true, description: "that of the question" },
    choice: {
      type: "string",
      required: true,
      human: ["approve", JUMP],
      description: `an option's ID; approve and ${JUMP} are human-only`,
    },
    text: { type: "string", description: 'the answer in words, which "other" needs' },
  },
  run(context) {
    const { nonce, choice, text } = context.args;
    const session = Session.open(context);
    const { open, history } = session.run;
    if (history.usedNonces.has(nonce))
      throw session.refusal(`The nonce ${nonce} has been answered already.`);
    if (open?.question.nonce !== nonce) {
      const isVoid = history.open?.question.nonce === nonce;
      throw session.refusal(
        isVoid
          ? "The plan has changed since this question showed it."
          : `No open question has the nonce ${quote(nonce)}.`,
      );
    }

    const { question } = open;
    const offered = question.options.map(({ id }) => id);
    const isAutoApproval = choice === "auto" && stageOf(question) === "execution_launch";
    if (!offered.includes(choice) || isAutoApproval) {
      throw session.refusal(
        `The choice ${quote(choice)} was not offered. It is ${listOf(offered, "or")}.`,
      );
    }
    if (choice === "other" && !text?.trim())
      throw session.refusal('The choice "other" needs --text.');

    const host = hostOf(context);
    const otherHost = host === "Claude" ? /\bcodex\b/i : /\bclaude\b/i;
    if (stageOf(question) === "agent-choice" && host && otherHost.test(text ?? "")) {
      throw session.refusal(`A worker runs on the host's own platform, which is ${host}.`);
    }
    const payload = { nonce, choice, ...(text !== undefined && { text }) };
    const result = { choice, selected_option_id: optionChosen(question, choice)?.id };
    return session.record(
      [{ type: "answer_recorded", payload }],
      result,
      remember(session, question, payload),
    );
  },
});

/** The language and the worker of each role are kept for later runs. */
function remember(
  session: Session,
  question: Question,
  { choice, text }: { choice: string; text?: string },
): FileEdit[] {
  const option = optionChosen(question, choice);
  if (stageOf(question) === "language-selection") {
    const language = normalizeTag(option?.language_value ?? text);
    if (language === undefined)
      throw session.refusal(`${quote(text)} is not a language tag, such as fr or pt-BR.`);
    return [session.saveConfig({ language })];
  }
  const key = question.config_key;
  if (key === undefined || choice === "other") return [];
  const saved = session.config()[key];
  return [session.saveConfig({ [key]: { ...(isRecord(saved) && saved), choice: option?.id } })];
}
