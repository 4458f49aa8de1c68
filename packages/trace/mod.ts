// Follows a plan's requirements to their tasks, files and tests.
export { isUnproved, traceOf, tracesOf } from "./trace.ts";
export type { Trace, TraceOptions } from "./trace.ts";
export type { TracedRequirement } from "./tracer.ts";
export { tasksInWords, testInWords, traceText } from "./words.ts";
