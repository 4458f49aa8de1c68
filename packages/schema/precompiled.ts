import type { Validator } from "./schema.ts";

/**
 * Loads a validator by its schema's JSON. In dist/, `#schemas` is a table of every built-in
 * schema, so that a run with no schema of the user's never loads Ajv. In the source it is empty.
 */
export const precompiled: Readonly<Record<string, () => Validator>> = {};
