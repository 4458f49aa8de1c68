import type { Config } from "planlint/authoring";

/** Warnings fail the run, except those about an append-only past. It turns on no pack itself. */
export const strict: Config = { warningsAsErrors: true };
