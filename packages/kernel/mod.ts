// What the other packages use. Packs get only the part that packages/planlint passes on.
export { findAction, isHumanStep, listActions } from "./actions/find.ts";
export type { KnownAction } from "./actions/find.ts";
export { pathsAmong, withPaths } from "./actions/paths.ts";
export { rejectArguments, runAction } from "./actions/run.ts";
export type { ActionResult, RunOptions } from "./actions/run.ts";
export { templateValues } from "./actions/template.ts";
export { findChanges, introducedErrors, judgeChange, judgeWrites } from "./changes/changes.ts";
export type { Change, Judgement } from "./changes/changes.ts";
export { since } from "./changes/comparison.ts";
export type { Comparison } from "./changes/comparison.ts";
export { defineConfig } from "./config/config-file.ts";
export type { Config } from "./config/config-file.ts";
export { describeConfig, examplePathOf, explainRule, listRules } from "./config/describe.ts";
export type { ConfigInfo, RuleInfo } from "./config/describe.ts";
export { init } from "./config/init.ts";
export type { InitResult } from "./config/init.ts";
export type { Builtins } from "./config/layers.ts";
export { Project } from "./config/project.ts";
export type { ProjectOptions } from "./config/project.ts";
export { codeOf, hintOf, isExpected, messageOf, Refusal, UsageError } from "./errors.ts";
export { ownFolders } from "./files/discovery.ts";
export { Globs } from "./files/globs.ts";
export { isInside, realPath, relativePath } from "./files/paths.ts";
export { disk, overlay, readSource } from "./files/tree.ts";
export type { Tree } from "./files/tree.ts";
export { FolderWatcher } from "./files/watcher.ts";
export type { Claim, WorkspaceFiles } from "./files/workspace-files.ts";
export { findCycles } from "./graph.ts";
export { notInBaseline } from "./lint/baseline.ts";
export { claimOrSkip, runCheck, whereItLooked } from "./lint/check.ts";
export type { CheckOptions } from "./lint/check.ts";
export { toReport } from "./lint/report.ts";
export type { CheckResult, Report } from "./lint/report.ts";
export { isError } from "./lint/diagnostic.ts";
export type { Diagnostic, Finding } from "./lint/diagnostic.ts";
export { Targets } from "./lint/targets.ts";
export type { Target } from "./lint/targets.ts";
export { cached, memoize } from "./memoize.ts";
export { defineAction, defineTemplate, flagOf } from "./pack/action.ts";
export type {
  Action,
  ActionContext,
  Argument,
  Arguments,
  FileEdit,
  Outcome,
  TemplateContext,
} from "./pack/action.ts";
export type {
  Comment,
  Document,
  DocumentKind,
  Format,
  RequiredSection,
  Settings,
  Unreadable,
} from "./pack/document.ts";
export { packOf } from "./pack/document.ts";
export { constraintsOf } from "./pack/fields.ts";
export type { Values } from "./pack/fields.ts";
export {
  guardsOf,
  legalSteps,
  needsHuman,
  nextStates,
  objection,
  statesOf,
} from "./pack/lifecycle.ts";
export type { Guard, Lifecycle, Step } from "./pack/lifecycle.ts";
export { definePack } from "./pack/pack.ts";
export type { Pack } from "./pack/pack.ts";
export { defineRule } from "./pack/rule.ts";
export type { ChangeContext, Example, Problem, Rule, RuleContext, Visitor } from "./pack/rule.ts";
export { validate } from "./pack/schema.ts";
export { isRecord, missingKey } from "./pack/violations.ts";
export type { KeyPath, Violation } from "./pack/violations.ts";
export type { Fact, Summary } from "./pack/summary.ts";
export type { Workspace } from "./pack/workspace.ts";
export type { Fixer } from "./text/fixer.ts";
export type { SetContext, WriteContext } from "./pack/rule.ts";
export type { Template } from "./pack/action.ts";
export type { Candidate } from "./pack/document.ts";
export { saysNone } from "./text/none.ts";
export { count, listOf, nearest, quote, shellWord, suggest } from "./text/phrases.ts";
export { fillPlaceholders } from "./text/placeholders.ts";
export { SourceCode } from "./text/source-code.ts";
export type { Line, Node, Range, TextEdit } from "./text/source-code.ts";
export { isDate, isKebabCase, oneLine, toKebabCase } from "./text/words.ts";
/** @internal */
export { parseYaml } from "./text/yaml.ts";
export { converge } from "./write/fix.ts";
export { transact } from "./write/transact.ts";

export { stackOf } from "./errors.ts";
export { escapeGlob } from "./files/globs.ts";
