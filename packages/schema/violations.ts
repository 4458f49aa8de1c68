// Puts the errors of Ajv into plain words, one for each cause.
import type { ErrorObject } from "ajv";
import { cached, isRecord, listOf, quote, suggest, UsageError } from "#kernel";

export type KeyPath = readonly (string | number)[];

export interface Violation {
  /** Leads to the offending key or, when the key is missing, to where it belongs. */
  readonly path: KeyPath;
  readonly message: string;
  readonly hint?: string | undefined;
  /** The message as an earlier release worded it, by which a baseline may know it. */
  readonly formerly?: string | undefined;
}

/** The keywords that try subschemas, whose own failures are not reported. */
const TRYING = new Set(["anyOf", "oneOf", "contains"]);

export function violationsOf(errors: readonly ErrorObject[], base: KeyPath): Violation[] {
  const causes: ErrorObject[] = [];
  for (const error of errors) {
    if (TRYING.has(error.keyword)) {
      causes.length = causes.findLastIndex((earlier) => !wasTriedBy(error, earlier)) + 1;
    }
    // `if` repeats what `then` has said.
    if (error.keyword !== "if") causes.push(error);
  }

  const violations = new Map<string, Violation>();
  for (const error of causes) {
    const violation = describe(error, [...base, ...pathOf(error)]);
    cached(violations, JSON.stringify(violation.path), () => violation);
  }
  return [...violations.values()];
}

/** Behind a `$ref`, an error's schema path no longer tells which keyword led there. */
function wasTriedBy(trying: ErrorObject, { instancePath, schemaPath }: ErrorObject): boolean {
  return (
    `${instancePath}/`.startsWith(`${trying.instancePath}/`) &&
    (schemaPath.startsWith(`${trying.schemaPath}/`) ||
      JSON.stringify(trying.schema).includes('"$ref":'))
  );
}

/** `"overrides[0].files"`. */
function nameOf(path: KeyPath): string {
  const steps = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key}`));
  return path.length > 0 ? quote(steps.join("").replace(/^\./, "")) : "The top level";
}

/** @param what Follows the name of the key. */
export function fault(path: KeyPath, what: string, hint?: string): Violation {
  return { path, message: `${nameOf(path)} ${what}`, hint };
}

export function unknownKey(path: KeyPath, valid: Iterable<string>): Violation {
  return fault(path, "is not a known key.", suggest(String(path.at(-1)), valid));
}

export function missingKey(path: KeyPath): Violation {
  return { path, message: `${nameOf(path)} is missing.` };
}

/**
 * One violation for each of the `names` at `path` that is not `known`.
 * @param what What a known name is, such as "a state".
 */
export function unknownNames(
  path: KeyPath,
  what: string,
  names: readonly string[],
  known: readonly string[],
): Violation[] {
  return names
    .filter((name) => !known.includes(name))
    .map((name) => fault(path, `has ${quote(name)}, which is not ${what}.`, suggest(name, known)));
}

function pathOf({ instancePath }: ErrorObject): KeyPath {
  return instancePath
    .split("/")
    .slice(1)
    .map((key) =>
      /^\d+$/.test(key) ? Number(key) : key.replaceAll("~1", "/").replaceAll("~0", "~"),
    );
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
  const schema: Record<string, unknown> = error.parentSchema ?? {};
  const properties = isRecord(schema.properties) ? schema.properties : {};
  const must = (expectation: string, hint = descriptionOf(schema)) =>
    fault(path, `is ${quote(error.data)}, but must ${expectation}.`, hint);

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
    case "type":
      return must(`be ${listOf(typeNames(error.schema), "or")}`);
    case "anyOf":
    case "oneOf":
    case "contains":
      return { ...must(alternatives(error)), formerly: must(ajvWording(error)).message };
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

function typeNames(types: unknown): string[] {
  return [types].flat().map((type) => TYPE_NAMES[String(type)] ?? String(type));
}

function alternatives({ keyword, schema, params }: ErrorObject): string {
  if (params.passingSchemas) return "fit only one of the allowed forms, and fits several";
  const names = [schema].flat().map(namesOf);
  const verb = keyword === "contains" ? "contain" : "be";
  if (names.every(({ length }) => length > 0)) return `${verb} ${listOf(names.flat(), "or")}`;
  return keyword === "contains"
    ? "contain an item of the required form"
    : "fit one of the allowed forms";
}

/** What a schema allows, in a few words. Empty where that would not be the whole truth. */
function namesOf(schema: unknown): string[] {
  if (!isRecord(schema)) return [];
  const { description, title, type, ...rest } = schema;
  if ("const" in rest) return [quote(rest.const)];
  if (Array.isArray(rest.enum)) return rest.enum.map((value) => quote(value));
  if (Object.keys(rest).length === 0 && type !== undefined) return typeNames(type);
  const keys = Object.keys(rest).join() === "required" ? [rest.required].flat() : [];
  return keys.length > 0 ? [`a mapping with ${listOf(keys.map((key) => quote(key)))}`] : [];
}

function ajvWording({ message = "be valid" }: ErrorObject): string {
  return message.replace(/^must /, "").replace("NOT", "not");
}

function descriptionOf(schema: unknown): string | undefined {
  return isRecord(schema) && typeof schema.description === "string"
    ? schema.description
    : undefined;
}

/** Stops the run at the first violation in `source`, a config or pack as the user knows it. */
export function rejectViolations(source: string, violations: Iterable<Violation>): void {
  for (const { message, hint } of violations) throw new UsageError(`${source}: ${message}`, hint);
}
