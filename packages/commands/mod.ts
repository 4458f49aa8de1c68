// One function for each job that the shells offer.
export * from "./actions/arguments.ts";
export * from "./actions/find.ts";
export * from "./actions/run.ts";
export * from "./check/check.ts";
export * from "./check/converge.ts";
export * from "./check/files.ts";
export * from "./check/not-checked.ts";
export * from "./check/report.ts";
export * from "./config-edit.ts";
export * from "./describe.ts";
export * from "./evidence.ts";
export * from "./init.ts";
export * from "./json-edit.ts";
export * from "./own-rules.ts";
