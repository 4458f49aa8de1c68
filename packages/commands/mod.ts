// One function for each job that the shells offer.
export { pathsAmong, withPaths } from "./actions/arguments.ts";
export { findAction, isHumanOnly, listActions } from "./actions/find.ts";
export type { KnownAction } from "./actions/find.ts";
export { rejectArguments, runAction } from "./actions/run.ts";
export type { ActionResult, RunOptions } from "./actions/run.ts";
export { notInBaseline } from "./baseline/baseline.ts";
export { claimOrSkip, runCheck, whereItLooked } from "./check/check.ts";
export type { CheckOptions } from "./check/check.ts";
export { toReport } from "./check/report.ts";
export type { CheckResult, Report } from "./check/report.ts";
export { describeConfig, examplePathOf, explainRule, listRules } from "./describe.ts";
export type { ConfigInfo, RuleInfo } from "./describe.ts";
export { init } from "./init.ts";
export type { InitResult } from "./init.ts";
export { changeTo, judgeChange, judgeWrites } from "./judge/judge.ts";
export type { Policy } from "./judge/judge.ts";
export { merge } from "./merge/merge.ts";
export type { MergeOptions, MergeResult } from "./merge/merge.ts";
