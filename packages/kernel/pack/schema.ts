import { Ajv } from "ajv";
import type { ErrorObject, Options } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";
import { cached, memoize } from "../memoize.ts";
import { listOf, quote, suggest } from "../text/phrases.ts";
import { precompiled } from "./precompiled.ts";

/** A JSON Schema, draft 7. */
export type Schema = Readonly<Record<string, unknown>>;

export type KeyPath = readonly (string | number)[];

export interface Violation {
  /** Leads to the offending key or, when the key is missing, to where it belongs. */
  readonly path: KeyPath;
  readonly message: string;
  readonly hint?: string | undefined;
}

/** @internal */
export interface Validator {
  (value: unknown): boolean;
  errors?: ErrorObject[] | null;
}

/** @internal */
export const AJV_OPTIONS: Options = {
  allErrors: true,
  verbose: true,
  strictTypes: false,
  strictTuples: false,
  allowUnionTypes: true,
  addUsedSchema: false,
  logger: false,
};

const compiled = new Map<string, Validator>();
let ajv: Ajv | undefined;

/**
 * Throws when the schema itself is invalid.
 * @internal
 */
export const compileSchema = memoize((schema: Schema): Validator => {
  const { $schema, ...keywords } = schema;
  const key = JSON.stringify(keywords);
  return cached(compiled, key, () => {
    return (
      precompiled[key] ??
      (ajv ??= new Ajv({ ...AJV_OPTIONS, formats: fullFormats })).compile(keywords)
    );
  });
});

/** What is wrong with `value`, one violation for each cause. `base` is where the value stands. */
export function validate(schema: Schema, value: unknown, base: KeyPath = []): Violation[] {
  const validator = compileSchema(schema);
  if (validator(value)) return [];

  const violations = new Map<string, Violation>();
  for (const error of validator.errors ?? []) {
    // A failed alternative is no fault of its own, and `if` repeats what `then` has said.
    if (error.keyword === "if" || /\/(?:anyOf|oneOf)\/\d/.test(error.schemaPath)) continue;
    const violation = describe(error, [...base, ...pathOf(error)]);
    cached(violations, JSON.stringify(violation.path), () => violation);
  }
  return [...violations.values()];
}

/** `"overrides[0].files"`. */
export function nameOf(path: KeyPath): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  return path.length > 0 ? quote(steps.join("").replace(/^\./, "")) : "The top level";
}

export function unknownKey(path: KeyPath, valid: Iterable<string>): Violation {
  const hint = suggest(String(path.at(-1)), valid);
  return { path, message: `${nameOf(path)} is not a known key.`, hint };
}

export function missingKey(path: KeyPath): Violation {
  return { path, message: `${nameOf(path)} is missing.` };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function pathOf({ instancePath }: ErrorObject): KeyPath {
  return instancePath
    .split("/")
    .slice(1)
    .map((key) => (/^\d+$/.test(key) ? Number(key) : key.replaceAll("~1", "/")));
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  integer: "a whole number",
  null: "null",
  number: "a number",
  object: "a mapping",
  string: "text",
};

function describe(error: ErrorObject, path: KeyPath): Violation {
  const params: Record<string, unknown> = error.params;
  const schema: Schema = error.parentSchema ?? {};
  const properties = isRecord(schema.properties) ? schema.properties : {};
  const must = (expectation: string, hint = descriptionOf(schema)) => {
    const message = `${nameOf(path)} is ${quote(error.data)}, but must ${expectation}.`;
    return { path, message, hint };
  };

  switch (error.keyword) {
    case "required": {
      const key = String(params.missingProperty);
      return { ...missingKey([...path, key]), hint: descriptionOf(properties[key]) };
    }
    case "additionalProperties":
      return unknownKey([...path, String(params.additionalProperty)], Object.keys(properties));
    case "enum": {
      const allowed = (error.schema as unknown[]).map(String);
      return must(`be ${listOf(allowed, "or")}`, suggest(quote(error.data).slice(1, -1), allowed));
    }
    case "type": {
      const names = [error.schema].flat().map((type) => TYPE_NAMES[String(type)] ?? String(type));
      return must(`be ${listOf(names, "or")}`);
    }
    case "const":
      return must(`be ${quote(error.schema)}`);
    case "format":
      return must(error.schema === "date" ? "be a real date, as YYYY-MM-DD" : ajvWording(error));
    case "minItems":
    case "minLength":
      return must(params.limit === 1 ? "not be empty" : ajvWording(error));
    default:
      return must(ajvWording(error));
  }
}

function ajvWording({ message = "be valid" }: ErrorObject): string {
  return message.replace(/^must /, "").replace("NOT", "not");
}

function descriptionOf(schema: unknown): string | undefined {
  return isRecord(schema) && typeof schema.description === "string"
    ? schema.description
    : undefined;
}
