// Follows a plan's requirements to their tasks, files and tests.
export * from "./trace.ts";
export * from "./words.ts";
