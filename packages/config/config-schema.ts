const text = { type: "string", minLength: 1 };
const oneOrMore = { ...text, type: ["string", "array"], items: text };
const packs = { type: "array", items: { type: ["string", "object"] } };
const severity = { enum: ["off", "warn", "error"] };
const rules = {
  type: "object",
  additionalProperties: {
    if: { type: "array" },
    then: { items: [severity, { type: "object" }], minItems: 1, maxItems: 2 },
    else: severity,
  },
};

export const CONFIG_SCHEMA = {
  type: "object",
  additionalProperties: false,
  properties: {
    extends: oneOrMore,
    plugins: packs,
    detect: packs,
    rules,
    settings: { type: "object", additionalProperties: { type: "object" } },
    ignore: { type: "array", items: text },
    overrides: {
      type: "array",
      items: {
        type: "object",
        additionalProperties: false,
        required: ["files", "rules"],
        properties: { files: oneOrMore, rules },
      },
    },
    warningsAsErrors: { type: "boolean" },
    maxFileSize: { type: "integer", minimum: 1, description: "Give a number of bytes." },
  },
};
