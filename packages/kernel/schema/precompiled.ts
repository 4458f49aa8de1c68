import type { Validator } from "./schema.ts";

/**
 * Validators by their schema's JSON. The build replaces this file with one that loads each
 * built-in schema, so that a run with no custom schema never loads Ajv's compiler.
 */
export const precompiled: Readonly<Record<string, Validator>> = {};
