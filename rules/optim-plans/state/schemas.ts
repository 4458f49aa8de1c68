// The files of the state. Unknown keys are allowed everywhere: another controller may need them.
import { LEVELS } from "./levels.ts";

/** A JSON Schema that also tells the compiler what it lets through. No schema has `value`. */
type Of<Value> = Readonly<Record<string, unknown>> & { readonly value?: Value };
export type Values<Keys> = {
  [Key in keyof Keys]: Keys[Key] extends Of<infer Value> ? Value : never;
};

const text: Of<string> = { type: "string" };
const whole: Of<number> = { type: "integer", minimum: 0 };
const anyObject: Of<object> = { type: "object" };
const hexId = { ...text, pattern: "^[0-9a-f]{32}$", description: "It is 32 hex digits." };
const version = { const: 1, description: "This planlint reads schema 1." };

function object<Needed extends object, Optional>(required: Needed, optional?: Optional) {
  const properties = { ...required, ...optional };
  const schema = { type: "object", required: Object.keys(required), properties };
  return schema as Of<Values<Needed> & Partial<Values<Optional>>>;
}

const worker = object({}, { choice: text });
const levelName = { enum: LEVELS.map(({ name }) => name) };
const option = object({ id: text }, { label: text, reason: text, language_value: text });
const options: Of<NonNullable<typeof option.value>[]> = {
  type: "array",
  minItems: 1,
  items: option,
};

export const PAYLOADS = {
  initialized: anyObject,
  // The authors' refinement question has no `stage`. The answer to a worker choice is saved under
  // `config_key`. A refinement question has the hash of the plan that it was asked about.
  pending_question: object(
    { nonce: hexId, prompt: text, options, recommended_option_id: text },
    { expected_seq: whole, stage: text, decision_id: text, config_key: text, plan_sha256: text },
  ),
  answer_recorded: object({ nonce: text, choice: text }, { text }),
  agent_choice_default_applied: anyObject,
  plan_registered: object({ path: text, version: whole, sha256: text }),
  execution_manifest_created: object(
    { manifest: anyObject, manifest_hash: text },
    { plan_sha256: text, base_commit: {} },
  ),
  round_recorded: object({ path: text, version: whole, high_priority: whole }),
  research_recorded: object({ stage: text, source: text }),
  execution_started: anyObject,
  run_finished: anyObject,
};

export const SCHEMAS = {
  "config.json": object(
    {},
    {
      schema: version,
      refinement_worker: worker,
      executor_worker: worker,
      validator_worker: worker,
    },
  ),
  "active.json": object({ run_id: hexId, artifact_dir: text }),
  "run.json": object(
    { run_id: hexId, topic: text, artifact_dir: text },
    {
      schema: version,
      plan_level: { if: text, then: levelName, else: object({ name: levelName }) },
    },
  ),
  "runtime.json": object({ status: text, last_seq: whole }),
  event: {
    ...object({
      schema: version,
      seq: whole,
      time: {
        type: "string",
        pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d",
        description: "Write it as 2026-03-02T09:00:00Z.",
      },
      type: text,
      payload: anyObject,
    }),
    allOf: Object.entries(PAYLOADS).map(([type, payload]) => ({
      if: object({ type: { const: type } }),
      then: { properties: { payload } },
    })),
  },
};
