// The parts from which the schemas of a config and of a pack are built.
import type { Schema } from "#kernel";

export const name = { type: "string", minLength: 1 };
export const flag = { type: "boolean" };
export const mapping = { type: "object" };
export const severity = { enum: ["off", "warn", "error"] };

export function arrayOf(items: Schema) {
  return { type: "array", items };
}

export function mapOf(values: Schema) {
  return { type: "object", additionalProperties: values };
}

/** A mapping with no other keys than these. */
export function shape<Properties extends Schema>(properties: Properties, required: string[] = []) {
  return { type: "object", properties, required, additionalProperties: false };
}

/** Editors show the title. */
export function about<Own extends Schema>(title: string, schema: Own) {
  return { title, ...schema };
}
