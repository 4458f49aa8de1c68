// The lines of events.jsonl, read one by one.
import { parseObject, validate } from "planlint/authoring";
import type { Node, Problem } from "planlint/authoring";
import { ABORT } from "./next-step.ts";
import { SCHEMAS } from "./schemas.ts";

export interface Option {
  readonly id: string;
  readonly label?: string;
  readonly reason?: string;
  readonly language_value?: string;
}

export interface Question {
  readonly nonce: string;
  readonly prompt: string;
  readonly options: readonly Option[];
  readonly recommended_option_id: string;
  /** The authors' refinement question has none. */
  readonly stage?: string;
  readonly decision_id?: string;
  /** Where the answer to a worker choice is saved. */
  readonly config_key?: string;
  /** The content of the plan that a refinement question was asked about. */
  readonly plan_sha256?: string;
}

interface Payloads {
  initialized: object;
  pending_question: Question;
  answer_recorded: { nonce: string; choice: string; text?: string };
  agent_choice_default_applied: object;
  plan_registered: { path: string; version: number; sha256: string };
  research_recorded: { stage: string; source: string };
  round_recorded: { path: string; version: number; high_priority: number };
  execution_manifest_created: {
    manifest: object;
    manifest_hash: string;
    plan_sha256?: string;
    base_commit?: unknown;
  };
  execution_started: object;
  run_finished: object;
}

export type PayloadOf<Type extends keyof Payloads> = Payloads[Type];

/** An event of any other type is passed over. */
export type NewEvent = {
  [Type in keyof Payloads]: { readonly type: Type; readonly payload: Payloads[Type] };
}[keyof Payloads];
export type RunEvent = NewEvent & Node & { readonly seq: number; readonly time: string };

export interface Log {
  readonly events: readonly RunEvent[];
  readonly problems: readonly Problem[];
  /** A last line that a kill cut short. */
  readonly torn: Node | undefined;
}

const RESTORE = { text: "The log is append-only. Restore it, or end the run:", command: ABORT };

export function readLog(text: string): Log {
  const events: RunEvent[] = [];
  const problems: Problem[] = [];
  let torn: Node | undefined;
  let expected = 1;
  const end = text.trimEnd().length;

  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    if (line.trim() === "") continue;
    const range = [index, index + line.length] as const;
    const value = parseObject(line);
    if (!value && range[1] >= end) {
      torn = { range };
      break;
    }
    const flaw = value
      ? validate(SCHEMAS.event, value)[0]?.message
      : "This line is not a JSON object.";
    const event = { ...value, range } as RunEvent;

    const gap =
      event.seq === expected ? undefined : `"seq" is ${event.seq}, where ${expected} is next.`;
    const message = flaw ?? gap;
    if (message) problems.push({ range, message, hint: RESTORE });
    if (!flaw) events.push(event);
    expected = flaw ? expected + 1 : event.seq + 1;
  }
  return { events, problems, torn };
}
