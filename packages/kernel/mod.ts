// What the shells (the API, the command line, the servers) use. Packs get only packages/planlint.
export { findAction, isHumanStep, listActions } from "./actions/find.ts";
export type { KnownAction } from "./actions/find.ts";
export { pathsAmong, runAction } from "./actions/run.ts";
export type { ActionResult, RunOptions } from "./actions/run.ts";
export type { Argument } from "./pack/action.ts";
export { describeConfig, examplePathOf, explainRule, listRules } from "./config/describe.ts";
export type { ConfigInfo, RuleInfo } from "./config/describe.ts";
export { init } from "./config/init.ts";
export type { InitResult } from "./config/init.ts";
export type { Builtins } from "./config/layers.ts";
export { Project } from "./config/project.ts";
export type { ProjectOptions } from "./config/project.ts";
export { codeOf, isExpected, messageOf } from "./errors.ts";
export { runCheck, toReport } from "./lint/check.ts";
export type { CheckOptions, CheckResult, Report } from "./lint/check.ts";
export { isError } from "./lint/diagnostic.ts";
export type { Diagnostic, Finding } from "./lint/diagnostic.ts";
export * from "./authoring.ts";
