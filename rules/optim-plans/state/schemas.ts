// The files of the state. Unknown keys are allowed everywhere: another controller may need them.
import { LEVELS } from "./levels.ts";

const text = { type: "string" };
const whole = { type: "integer", minimum: 0 };
const hexId = { type: "string", pattern: "^[0-9a-f]{32}$", description: "It is 32 hex digits." };
const version = { const: 1, description: "This planlint reads schema 1." };

function object(required: Record<string, object>, optional: Record<string, object> = {}) {
  return {
    type: "object",
    required: Object.keys(required),
    properties: { ...required, ...optional },
  };
}

const worker = object({}, { choice: text });
const levelName = { enum: LEVELS.map(({ name }) => name) };
const option = object({ id: text }, { label: text, reason: text, language_value: text });

const PAYLOADS = {
  pending_question: object(
    {
      nonce: hexId,
      prompt: text,
      options: { type: "array", minItems: 1, items: option },
      recommended_option_id: text,
    },
    { expected_seq: whole, stage: text, decision_id: text, config_key: text },
  ),
  answer_recorded: object({ nonce: text, choice: text }, { text }),
  plan_registered: object({ path: text, version: whole, sha256: text }),
  execution_manifest_created: object(
    { manifest: { type: "object" }, manifest_hash: text },
    { plan_sha256: text },
  ),
  round_recorded: object({ path: text, version: whole, high_priority: whole }),
  research_recorded: object({ stage: text, source: text }),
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
      payload: { type: "object" },
    }),
    allOf: Object.entries(PAYLOADS).map(([type, payload]) => ({
      if: object({ type: { const: type } }),
      then: { properties: { payload } },
    })),
  },
};
