// Judges a change, and keeps the baseline.
export * from "./baseline/baseline.ts";
export * from "./baseline/update.ts";
export * from "./changes.ts";
export * from "./guard/guard.ts";
export * from "./guard/loosening.ts";
export * from "./judge/commits.ts";
export * from "./judge/gates.ts";
export * from "./judge/judge.ts";
export * from "./judge/plan-rules.ts";
export * from "./judge/policy.ts";
export * from "./pairs.ts";
export * from "./plans.ts";
export * from "./related.ts";
export * from "./reopened.ts";
