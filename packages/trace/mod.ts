// Follows a plan's requirements to their tasks, files and tests.
export { isUnproved, traceOf, tracesOf } from "./trace.ts";
export type { Trace, TracedRequirement, TraceOptions } from "./trace.ts";
export { tasksInWords, testInWords, traceText } from "./words.ts";
