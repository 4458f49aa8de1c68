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
    $schema: text,
    extends: {
      title: "Presets: built-in names, paths or npm packages. Later ones win",
      ...oneOrMore,
    },
    plugins: { title: "Packs that claim files by their path alone", ...packs },
    detect: { title: "Packs that claim a file only when its content looks like theirs", ...packs },
    retired: {
      title: "Packs whose plans are still checked, and in which no new plan may be started",
      type: "array",
      items: text,
    },
    rules: {
      title: "For each rule: off, warn or error, or a list of that and its options",
      ...rules,
    },
    settings: {
      title: "For each pack, its settings",
      type: "object",
      additionalProperties: { type: "object" },
    },
    templates: {
      title: "For each template, the file that replaces its body",
      type: "object",
      additionalProperties: {
        ...text,
        type: ["string", "object"],
        properties: { file: text, path: text },
        additionalProperties: false,
      },
    },
    ignore: { title: "Globs of files that are not checked", type: "array", items: text },
    overrides: {
      title: "Other rules for some files",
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
