import type { Ajv, ErrorObject, Options } from "ajv";
import { cached, distance, lazy, memoize, quote } from "#kernel";
import type { Schema } from "#kernel";
import { violationsOf } from "./violations.ts";
import type { KeyPath, Violation } from "./violations.ts";

const builtIn = lazy<typeof import("#schemas")>("#schemas");
const ajvModule = lazy<typeof import("ajv")>("ajv");
const formats = lazy<typeof import("ajv-formats/dist/formats.js")>("ajv-formats/dist/formats.js");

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
  logger: false,
};

/** Draft 7 would pass over these in silence, though their author expects a check. */
const LATER_KEYWORDS =
  /^(?:dependent(?:Required|Schemas)|unevaluated(?:Items|Properties)|prefixItems|m(?:in|ax)Contains|\$(?:dynamic|recursive)Ref)$/;

/** Formats of draft 7 that ajv-formats lacks. The draft leaves their checking optional. */
const UNCHECKED_FORMATS = {
  "idn-email": true,
  "idn-hostname": true,
  iri: true,
  "iri-reference": true,
} as const;

const compiled = new Map<string, Validator>();

/**
 * Throws when the schema itself is invalid.
 * @internal
 */
export const compileSchema = memoize((schema: Schema): Validator => {
  const { $schema, ...keywords } = schema;
  const key = JSON.stringify(keywords);
  return cached(compiled, key, () => builtIn().precompiled[key]?.() ?? compile(keywords));
});

/** What is wrong with `value`, one violation for each cause. `base` is where the value stands. */
export function validate(schema: Schema, value: unknown, base: KeyPath = []): Violation[] {
  const validator = compileSchema(schema);
  return validator(value) ? [] : violationsOf(validator.errors ?? [], base);
}

let ajv: Ajv | undefined;

function compile(schema: Schema): Validator {
  ajv ??= new (ajvModule().Ajv)({
    ...AJV_OPTIONS,
    formats: { ...formats().fullFormats, ...UNCHECKED_FORMATS },
    strictSchema: "log",
    logger: { log: rejectUnknownKeyword, warn: rejectUnknownKeyword, error: rejectUnknownKeyword },
    code: { regExp: Object.assign(toRegExp, { code: "new RegExp" }) },
  });
  try {
    return ajv.compile(schema);
  } catch (error) {
    rejectUnknownKeyword(error);
    throw error;
  } finally {
    // Two packs may give their schemas the same `$id`.
    ajv.removeSchema();
  }
}

/** A schema may have keywords of its own, but a misspelt one would check nothing. */
function rejectUnknownKeyword(warning: unknown): void {
  const [, what, name = ""] = /unknown (keyword|format):? "(.*?)"/.exec(String(warning)) ?? [];
  if (what === "format") throw new Error(`the format ${quote(name)} is not known`);
  if (what === undefined || name.startsWith("x-")) return;
  if (LATER_KEYWORDS.test(name)) throw new Error(`the keyword ${quote(name)} is not in draft 7`);
  const meant = Object.keys(ajv?.RULES.all ?? {}).find(
    (known) => distance(known.toLowerCase(), name.toLowerCase()) <= (known.length > 4 ? 2 : 1),
  );
  if (meant) throw new Error(`the keyword ${quote(name)} is not known. Write ${quote(meant)}`);
}

/** A pattern such as `\-` is valid only without the Unicode flag, and `\p{L}` only with it. */
function toRegExp(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return new RegExp(pattern);
  }
}
