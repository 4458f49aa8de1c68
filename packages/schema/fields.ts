import { memoize } from "#kernel";
import type { Field, Fields, Schema, Settings } from "#kernel";
import { validate } from "./schema.ts";
import { missingKey, unknownKey } from "./violations.ts";
import type { KeyPath, Violation } from "./violations.ts";

/** A field without the keys that are planlint's own. Equal constraints then share a validator. */
export const constraintsOf = memoize((field: Field): Schema => {
  const { description, default: fallback, required, positional, path, human, ...schema } = field;
  // As a list, `required` is JSON Schema's own, about the keys of a mapping.
  return Array.isArray(required) ? { ...schema, required } : schema;
});

export function validateFields(fields: Fields, values: Settings, base: KeyPath = []): Violation[] {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.flatMap(([name, value]) => {
    const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
    if (!field) return [unknownKey([...base, name], Object.keys(fields))];
    return validate(constraintsOf(field), value, [...base, name]);
  });
}

export function missingFields(fields: Fields, values: Settings, base: KeyPath = []): Violation[] {
  return Object.keys(fields)
    .filter((name) => fields[name]?.required === true && values[name] === undefined)
    .map((name) => missingKey([...base, name]));
}
