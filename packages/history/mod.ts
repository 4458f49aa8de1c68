// Judges a change, and keeps the baseline.
export {
  BASELINE_FILE,
  BASELINE_SCHEMA,
  BaselineUpdate,
  notInBaseline,
} from "./baseline/baseline.ts";
export { findChanges } from "./judge/changes.ts";
export { judgeCommits } from "./judge/commits.ts";
export { changeTo, judgeChange, judgeWrites } from "./judge/judge.ts";
export type { Policy } from "./judge/judge.ts";
export { changeAt } from "./pairs.ts";
export type { Change, Version } from "./pairs.ts";
export { relatedTo } from "./related.ts";
