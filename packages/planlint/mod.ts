// The package's main entry. Every name here is a promise, and tests/exports.test.ts holds the list.
export {
  count,
  defineAction,
  defineConfig,
  definePack,
  defineRule,
  defineTemplate,
  findCycles,
  isDate,
  isKebabCase,
  isRecord,
  legalSteps,
  listOf,
  memoize,
  nearest,
  objection,
  oneLine,
  quote,
  Refusal,
  saysNone,
  escapeGlob,
  shellWord,
  suggest,
  templateValues,
  toKebabCase,
  UsageError,
  validate,
} from "../kernel/mod.ts";
export type {
  Action,
  ActionContext,
  ActionResult,
  Candidate,
  ChangeContext,
  Comment,
  ConfigInfo,
  Fixer,
  Guard,
  ProjectOptions,
  RuleInfo,
  SetContext,
  Settings,
  Template,
  Violation,
  WriteContext,
  CheckOptions,
  Config,
  Diagnostic,
  Document,
  DocumentKind,
  Example,
  Fact,
  FileEdit,
  Format,
  Lifecycle,
  Line,
  Node,
  Outcome,
  Pack,
  Problem,
  Range,
  Report,
  Rule,
  RuleContext,
  SourceCode,
  Summary,
  TemplateContext,
  TextEdit,
  Values,
  Visitor,
  Workspace,
} from "../kernel/mod.ts";

export {
  check,
  createDocument,
  explainRule,
  init,
  listRules,
  priorArt,
  resolveConfig,
  runAction,
  status,
} from "./api.ts";
export type { ActionOptions } from "./api.ts";
export type { Brief, Status } from "../briefing/mod.ts";

// The nodes that rules can visit. Naming them here is what makes their visitors typed.
export type { Section } from "../markdown/nodes.ts";
export type { OrgItem } from "../../rules/org-plan/model.ts";
export type { Decision, LogEntry } from "../../rules/plan-pact/plan.ts";
export type { Criterion } from "../../rules/loop-plan/criteria.ts";
export type { Card } from "../../rules/qstack/board/card.ts";
export type { Sheet } from "../../rules/qstack/plan.ts";
export type { Finding as ReviewFinding } from "../../rules/optim-plans/artifacts/findings.ts";
export type { Definition } from "../../rules/optim-plans/artifacts/plan.ts";
