// The questions that the controller itself asks.
import type { ActionContext } from "planlint/authoring";
import type { NewEvent, Question } from "../state/events.ts";
import { normalizeTag, recommendLanguage } from "../state/language.ts";
import { JUMP } from "../state/replay.ts";
import type { Run } from "../state/run.ts";
import { optionsIn, worded } from "./wording.ts";

export type Draft = Omit<Question, "nonce" | "recommended_option_id"> & Partial<Question>;
export type WorkerKey = `${"refinement" | "executor" | "validator"}_worker`;

/** The first option is the recommended one, unless the draft says otherwise. */
export function pending(draft: Draft, { random }: ActionContext<unknown>) {
  const hasOther = draft.options.some(({ id }) => id === "other");
  const payload = {
    nonce: random(16),
    recommended_option_id: draft.options[0]?.id ?? "",
    ...draft,
    ...(hasOther && { free_form: { option_id: "other", required: false } }),
  };
  return { type: "pending_question", payload } satisfies NewEvent;
}

export function languageQuestion({ facts, topic = "" }: Run) {
  const request = typeof facts?.request_text === "string" ? facts.request_text : "";
  const advice = recommendLanguage(request || topic);
  const draft = worded(advice, "language-selection", ["zh-hans", "en", "zh-hant"]);
  const tagged = draft.options.map((one) => ({ ...one, language_value: normalizeTag(one.id) }));
  const options = [...tagged, ...optionsIn(advice, ["other", "auto"])];
  return { ...draft, options, recommended_option_id: advice };
}

export function refinementQuestion({ language, level, history, planHash }: Run): Draft {
  const owesRound = history.rounds.length < level.rounds.min;
  const draft = worded(language, "refinement-mode", ["reviewer", "criticizer", JUMP, "auto"]);
  const options = draft.options.filter(({ id }) => id !== JUMP || !owesRound);
  return { ...draft, options, ...(planHash !== undefined && { plan_sha256: planHash }) };
}

/** The agent host that runs this command, as far as its environment tells. */
export function hostOf({ env }: ActionContext<unknown>): "Claude" | "Codex" | undefined {
  if (env.CLAUDECODE) return "Claude";
  const sign = env.CODEX_THREAD_ID ?? env.CODEX_SANDBOX ?? env.CODEX_SANDBOX_NETWORK_DISABLED;
  return sign ? "Codex" : undefined;
}

export function workerQuestion({ language }: Run, key: WorkerKey, host = "this host"): Draft {
  const draft = worded(language, key, ["background", "foreground", "other", "auto"]);
  for (const option of draft.options) option.label = option.label.replace("{host}", host);
  return { ...draft, stage: "agent-choice", config_key: key };
}
