// The questions that the controller itself asks.
import type { ActionContext } from "planlint/authoring";
import type { NewEvent, Question } from "../state/events.ts";
import { normalizeTag, recommendLanguage } from "../state/language.ts";
import { JUMP } from "../state/replay.ts";
import type { Run } from "../state/run.ts";
import { wordingFor } from "./wording.ts";
import type { OptionId } from "./wording.ts";

export type Draft = Omit<Question, "nonce" | "recommended_option_id"> &
  Partial<Pick<Question, "recommended_option_id">>;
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

export function optionsIn(language: string | undefined, ...ids: OptionId[]) {
  return ids.map((id) => {
    const [label = id, reason = ""] = wordingFor(language).options[id];
    return { id, label, reason };
  });
}

export function languageQuestion({ facts, topic = "" }: Run): Draft {
  const request = typeof facts.request_text === "string" ? facts.request_text : "";
  const advice = recommendLanguage(request || topic);
  const languages = optionsIn(advice, "zh-hans", "en", "zh-hant").map((option) => ({
    ...option,
    language_value: normalizeTag(option.id) ?? "",
  }));
  return {
    stage: "language-selection",
    prompt: wordingFor(advice).prompts.language,
    options: [...languages, ...optionsIn(advice, "other", "auto")],
    recommended_option_id: advice,
  };
}

export function refinementQuestion({ language, level, history, planHash }: Run): Draft {
  const owesRound = history.rounds.length < level.rounds.min;
  const options = optionsIn(language, "reviewer", "criticizer", JUMP, "auto");
  return {
    stage: "refinement-mode",
    prompt: wordingFor(language).prompts.refinement,
    options: options.filter(({ id }) => id !== JUMP || !owesRound),
    ...(planHash !== undefined && { plan_sha256: planHash }),
  };
}

/** The agent host that runs this command, as far as its environment tells. */
export function hostOf({ env }: ActionContext<unknown>): "Claude" | "Codex" | undefined {
  if (env.CLAUDECODE) return "Claude";
  const sign = env.CODEX_THREAD_ID ?? env.CODEX_SANDBOX ?? env.CODEX_SANDBOX_NETWORK_DISABLED;
  return sign ? "Codex" : undefined;
}

export function workerQuestion({ language }: Run, key: WorkerKey, host = "this host"): Draft {
  const options = optionsIn(language, "background", "foreground", "other", "auto");
  return {
    stage: "agent-choice",
    config_key: key,
    prompt: wordingFor(language).prompts[key],
    options: options.map((option) => ({ ...option, label: option.label.replace("{host}", host) })),
  };
}

export function approvalQuestion({ language }: Run, shown: object): Draft {
  return {
    stage: "execution_launch",
    prompt: wordingFor(language).prompts.approval,
    options: optionsIn(language, "approve", "stop", "other"),
    ...shown,
  };
}
