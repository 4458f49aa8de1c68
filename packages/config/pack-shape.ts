import { constraintsOf, TEMPLATE_ARGS } from "#kernel";
import type { Fields, KeyPath, Pack, Schema } from "#kernel";

const text = { type: "string" };
const texts = { type: "array", items: text };
const flag = { type: "boolean" };
/** JSON Schema cannot describe a function. */
const code = {};
const mapOf = (schema: Schema) => ({ type: "object", additionalProperties: schema });
const shape = (properties: Schema, required: string[] = []) => ({
  type: "object",
  properties,
  required,
  additionalProperties: false,
});
const fields = mapOf({ type: "object", description: "Give a JSON Schema for each name." });

const states = mapOf(texts);
const guards = mapOf(
  shape({ requires: text, human: flag, holds: code, schema: { type: "object" } }),
);
const lifecycle = { initial: text, transitions: states, guards };

const kind = shape(
  {
    files: code,
    inFolder: texts,
    base: { enum: ["git"] },
    format: { type: ["string", "object"] },
    when: code,
    detect: code,
    mayBeEmpty: flag,
    opaque: flag,
    summarize: code,
    nodes: { type: "object" },
    schema: { type: "object" },
    sections: {
      type: "array",
      items: {
        ...shape({ title: text, aliases: texts }, ["title"]),
        type: ["string", "object"],
      },
    },
    sectionsInOrder: flag,
    lifecycle: shape({ ...lifecycle, field: text, settled: texts }, [
      "field",
      "initial",
      "transitions",
    ]),
    examplePath: text,
  },
  ["files", "format"],
);

export const CHECKS = ["create", "checkSet", "checkChange", "checkWrite"] as const;

const rule = shape({
  summary: text,
  why: text,
  examples: shape({ invalid: { type: "array" }, valid: { type: "array" } }, ["invalid", "valid"]),
  documents: { type: ["string", "array"], items: text },
  severity: { enum: ["off", "warn", "error"] },
  options: fields,
  holds: { enum: ["always", "settled"] },
  ...Object.fromEntries(CHECKS.map((name) => [name, code])),
});

const switches = { readOnly: flag, human: flag, hidden: flag, json: flag, lock: { enum: ["git"] } };
const action = shape({ summary: text, args: fields, ...switches, run: code }, ["summary", "run"]);
const template = shape({ summary: text, args: fields, path: code, body: code, alongside: code }, [
  "path",
  "body",
]);

export const PACK_SCHEMA = shape(
  {
    name: { ...text, pattern: "^[a-z0-9]+(-[a-z0-9]+)*$", description: "Use kebab-case." },
    description: text,
    settings: fields,
    documents: mapOf(kind),
    rules: mapOf(rule),
    actions: mapOf(action),
    guides: texts,
    schemas: mapOf({ type: "object" }),
    templates: mapOf(template),
    lifecycles: mapOf(shape(lifecycle, ["initial", "transitions"])),
  },
  ["name"],
);

/** Every schema that a pack declares, with its place in the pack. */
export function* schemasOf(pack: Pack): Generator<[KeyPath, Schema]> {
  function* ofFields(base: KeyPath, declared: Fields = {}): Generator<[KeyPath, Schema]> {
    for (const [name, field] of Object.entries(declared)) {
      yield [[...base, name], constraintsOf(field)];
    }
  }
  yield* ofFields(["settings"], pack.settings);
  for (const [name, schema] of Object.entries(pack.schemas ?? {}))
    yield [["schemas", name], schema];
  for (const [name, { schema, lifecycle }] of Object.entries(pack.documents ?? {})) {
    if (schema) yield [["documents", name, "schema"], schema];
    for (const [key, guard] of Object.entries(lifecycle?.guards ?? {})) {
      if (guard.schema) yield [["documents", name, "lifecycle", "guards", key], guard.schema];
    }
  }
  for (const [name, { args }] of Object.entries(pack.actions ?? {})) {
    yield* ofFields(["actions", name, "args"], args);
  }
  for (const [name, { args }] of Object.entries(pack.templates ?? {})) {
    yield* ofFields(["templates", name, "args"], { ...TEMPLATE_ARGS, ...args });
  }
  for (const [name, { options }] of Object.entries(pack.rules ?? {})) {
    yield* ofFields(["rules", name, "options"], options);
  }
}
