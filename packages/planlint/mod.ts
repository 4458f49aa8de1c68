// The package's main entry. Every name here is a promise, and tests/exports.test.ts holds the list.
export * from "planlint/authoring";

export {
  audit,
  check,
  createDocument,
  explainRule,
  init,
  listRules,
  merge,
  priorArt,
  resolveConfig,
  review,
  runAction,
  status,
  trace,
} from "./api.ts";
export type { ActionOptions } from "./api.ts";
export type { ActionResult, CheckOptions, ConfigInfo, Report, RuleInfo } from "#commands";
export { type MergeResult } from "#merge";
export type { ProjectOptions } from "#config";
export { type Audit, type Review } from "#review";
export { type Brief } from "#prior-art";
export type { Trace } from "#trace";
export { type Status } from "#status";

// The nodes that rules can visit. Naming them here is what makes their visitors typed.
export type { OrgItem } from "../../rules/org-plan/model.ts";
export type { Decision, LogEntry } from "../../rules/plan-pact/plan.ts";
export type { Criterion } from "../../rules/loop-plan/criteria.ts";
export type { Card } from "../../rules/qstack/board/card.ts";
export type { Sheet } from "../../rules/qstack/plan.ts";
export type { ReviewFinding } from "../../rules/optim-plans/artifacts/findings.ts";
export type { Definition } from "../../rules/optim-plans/artifacts/plan.ts";
