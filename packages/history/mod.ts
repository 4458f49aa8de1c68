// Judges a change, and keeps the baseline.
export { BASELINE_SCHEMA, notInBaseline } from "./baseline/baseline.ts";
export { BaselineUpdate } from "./baseline/update.ts";
export { changedConfigs, earlierProject, fileOf, findChanges } from "./changes.ts";
export { judgeGuard } from "./guard/guard.ts";
export { LOOSENED } from "./guard/loosening.ts";
export { judgeCommits } from "./judge/commits.ts";
export { judgeWrites } from "./judge/gates.ts";
export { changeTo, humanStepsIn, judgeChange, judgePlans, withoutEchoes } from "./judge/judge.ts";
export { runPlanRules } from "./judge/plan-rules.ts";
export type { Policy } from "./judge/policy.ts";
export { changeAt } from "./pairs.ts";
export type { Change } from "./pairs.ts";
export { findPlanChanges, leadSummary } from "./plans.ts";
export type { ChangedPlan } from "./plans.ts";
export { relatedTo, setErrors } from "./related.ts";
export { noteReopened, reopenedSince, sessionsFolder } from "./reopened.ts";
