import { defineAction, isRecord, quote } from "planlint/authoring";
import type { FileEdit } from "planlint/authoring";
import { JUMP, languageChosen, optionChosen } from "../state/replay.ts";
import type { Answer, Asked } from "../state/replay.ts";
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
    const asked = questionWith(session, nonce);
    const payload = { nonce, choice, ...(text !== undefined && { text }) };
    assertAllowed(session, asked, payload);
    const result = { choice, selected_option_id: optionChosen(asked.question, payload)?.id };
    const remembered = remember(session, asked, payload);
    return session.record([{ type: "answer_recorded", payload }], result, remembered);
  },
});

function questionWith(session: Session, nonce: string): Asked {
  const { open, history } = session.run;
  if (history.usedNonces.has(nonce))
    throw session.refusal(`The nonce ${nonce} has been answered already.`);
  if (open?.question.nonce === nonce) return open;
  if (history.open?.question.nonce === nonce)
    throw session.refusal("The plan has changed since this question showed it.");
  throw session.refusal(`No open question has the nonce ${quote(nonce)}.`);
}

function assertAllowed(session: Session, asked: Asked, answer: Answer): void {
  const [{ stage }, { choice, text = "" }] = [asked, answer];
  // An answer that the replay would not take must not reach the log.
  const flaw = session.run.history.flawIn(answer, asked);
  if (flaw !== undefined) throw session.refusal(flaw);
  if (choice === "other" && !text.trim()) throw session.refusal('The choice "other" needs --text.');

  const host = hostOf(session.context);
  const otherHost = host === "Claude" ? /\bcodex\b/i : /\bclaude\b/i;
  if (stage === "agent-choice" && host && otherHost.test(text))
    throw session.refusal(`A worker runs on the host's own platform, which is ${host}.`);
}

/** The language and the worker of each role are kept for later runs. */
function remember(session: Session, { question, stage }: Asked, answer: Answer): FileEdit[] {
  if (stage === "language-selection") {
    const language = languageChosen(question, answer);
    if (language === undefined)
      throw session.refusal(`${quote(answer.text)} is not a language tag, such as fr or pt-BR.`);
    return [session.saveConfig({ language })];
  }
  const key = question.config_key;
  if (key === undefined || answer.choice === "other") return [];
  const saved = session.config()[key];
  const choice = optionChosen(question, answer)?.id;
  return [session.saveConfig({ [key]: { ...(isRecord(saved) && saved), choice } })];
}
