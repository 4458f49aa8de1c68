import { memoize } from "../memoize.ts";
import { validate } from "./schema.ts";
import type { Schema } from "./schema.ts";
import { missingKey, unknownKey } from "./violations.ts";
import type { KeyPath, Violation } from "./violations.ts";

/** The JSON Schema of one option, setting or argument. */
export interface Field extends Schema {
  readonly type?: "string" | "number" | "integer" | "boolean" | "array" | "object";
  readonly description?: string;
  readonly enum?: readonly unknown[];
  readonly items?: Field;
  readonly default?: unknown;
  readonly required?: boolean | readonly string[];
}

export type Fields = Readonly<Record<string, Field>>;

interface Scalars {
  string: string;
  number: number;
  integer: number;
  boolean: boolean;
}

/** An inline literal that has more keys than a condition names would fail it. Its copy does not. */
type Copy<F> = { [Key in keyof F]: F[Key] };

type ValueOf<F> = F extends { enum: readonly (infer Member)[] }
  ? Member
  : F extends { type: infer Type extends keyof Scalars }
    ? Scalars[Type]
    : F extends { type: "array"; items: infer Item }
      ? readonly ValueOf<Copy<Item>>[]
      : F extends { type: "object"; additionalProperties: infer Entry }
        ? Readonly<Record<string, ValueOf<Copy<Entry>>>>
        : unknown;

/** The TypeScript type of the values that `F` describes. */
export type Values<F> = {
  readonly [Name in keyof F]: Copy<F[Name]> extends { default: unknown } | { required: true }
    ? ValueOf<Copy<F[Name]>>
    : ValueOf<Copy<F[Name]>> | undefined;
};

/** A field without the keys that are planlint's own. Equal constraints then share a validator. */
export const constraintsOf = memoize((field: Field): Schema => {
  const { description, default: fallback, required, positional, path, human, ...schema } = field;
  // As a list, `required` is JSON Schema's own, about the keys of a mapping.
  return Array.isArray(required) ? { ...schema, required } : schema;
});

export function validateFields(
  fields: Fields,
  values: Readonly<Record<string, unknown>>,
  base: KeyPath = [],
): Violation[] {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.flatMap(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (!field) return [unknownKey([...base, name], Object.keys(fields))];
    return validate(constraintsOf(field), value, [...base, name]);
  });
}

export function missingFields(
  fields: Fields,
  values: Readonly<Record<string, unknown>>,
  base: KeyPath = [],
): Violation[] {
  return Object.keys(fields)
    .filter((name) => fields[name]?.required === true && values[name] === undefined)
    .map((name) => missingKey([...base, name]));
}

export function defaultsOf(fields: Fields = {}): Record<string, unknown> {
  const withDefault = Object.entries(fields).filter(([, field]) => "default" in field);
  return Object.fromEntries(withDefault.map(([name, field]) => [name, field.default]));
}
