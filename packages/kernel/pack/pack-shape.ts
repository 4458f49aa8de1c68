import { messageOf } from "../errors.ts";
import { constraintsOf } from "./fields.ts";
import type { Fields } from "./fields.ts";
import type { Pack } from "./pack.ts";
import { compileSchema, nameOf, validate } from "./schema.ts";
import type { KeyPath, Schema, Violation } from "./schema.ts";

const text = { type: "string" };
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

const kind = shape(
  {
    files: code,
    base: { enum: ["git"] },
    format: { type: ["string", "object"] },
    when: code,
    detect: code,
    mayBeEmpty: flag,
    nodes: { type: "object" },
    schema: { type: "object" },
    sections: {
      type: "array",
      items: {
        ...shape({ title: text, aliases: { type: "array", items: text } }, ["title"]),
        type: ["string", "object"],
      },
    },
    sectionsInOrder: flag,
    examplePath: text,
  },
  ["files", "format"],
);

const CHECKS = ["create", "checkSet"] as const;

const rule = shape({
  summary: text,
  why: text,
  examples: shape({ invalid: { type: "array" }, valid: { type: "array" } }, ["invalid", "valid"]),
  documents: { type: ["string", "array"], items: text },
  severity: { enum: ["off", "warn", "error"] },
  options: fields,
  ...Object.fromEntries(CHECKS.map((name) => [name, code])),
});

export const PACK_SCHEMA = shape(
  {
    name: { ...text, pattern: "^[a-z0-9]+(-[a-z0-9]+)*$", description: "Use kebab-case." },
    description: text,
    settings: fields,
    documents: mapOf(kind),
    rules: mapOf(rule),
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
  for (const [name, { schema }] of Object.entries(pack.documents ?? {})) {
    if (schema) yield [["documents", name, "schema"], schema];
  }
  for (const [name, { options }] of Object.entries(pack.rules ?? {})) {
    yield* ofFields(["rules", name, "options"], options);
  }
}

/** What keeps a loaded value from being a pack. */
export function* packViolations(value: unknown): Generator<Violation> {
  const violations = validate(PACK_SCHEMA, value);
  yield* violations;
  if (violations.length > 0) return;

  const pack = value as Pack;
  const fault = (path: KeyPath, what: string) => ({ path, message: `${nameOf(path)} ${what}` });
  for (const [name, { files }] of Object.entries(pack.documents ?? {})) {
    const isList = Array.isArray(files) && files.every((glob) => typeof glob === "string" && glob);
    if (!isList && typeof files !== "function") {
      yield fault(["documents", name, "files"], "must be a list of globs.");
    }
  }
  for (const [name, declared] of Object.entries(pack.rules ?? {})) {
    if (!CHECKS.some((check) => typeof declared[check] === "function")) {
      yield fault(["rules", name], "has no create function.");
    }
  }
  for (const [path, schema] of schemasOf(pack)) {
    try {
      compileSchema(schema);
    } catch (error) {
      yield fault(path, `is not a valid JSON Schema: ${messageOf(error)}.`);
    }
  }
}
