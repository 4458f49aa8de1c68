// What the other packages use of the kernel. Packs get only the part in packages/authoring.
export {
  newConflicts,
  newErrors,
  runChangeRules,
  runCommitRules,
  runGates,
} from "./changes/checks.ts";
export type { ChangeOptions } from "./changes/checks.ts";
export { changeAt, joinRenames } from "./changes/pairs.ts";
export type { Change, Version } from "./changes/pairs.ts";
export { relatedTo, siblingsOf } from "./changes/related.ts";
export { isMoved, pairRenames } from "./changes/renames.ts";
export { appliesTo, SHARED } from "./config/catalog.ts";
export { completePack } from "./config/complete-pack.ts";
export { defineConfig } from "./config/config.ts";
export type { Builtins, Config, Layer, PackUse } from "./config/config.ts";
export { ResolvedConfig } from "./config/resolved-config.ts";
export type { Sourced } from "./config/resolved-config.ts";
export { codeOf, hintOf, isExpected, messageOf, Refusal, stackOf, UsageError } from "./errors.ts";
export { findCycles } from "./graph.ts";
export { lazy } from "./lazy.ts";
export { claimAs, claimOf, nearMiss, rivalOf } from "./lint/claim.ts";
export type { Claim } from "./lint/claim.ts";
export { converge } from "./lint/converge.ts";
export { byPlace, diagnosticOf, isError, toDiagnostic, withoutKnown } from "./lint/diagnostic.ts";
export type { Diagnostic, FullDiagnostic } from "./lint/diagnostic.ts";
export { lint } from "./lint/engine.ts";
export { DROPPED_PLANS, FIX_FAILED, OWN_RULES } from "./lint/own-rules.ts";
export { declaredFolder } from "./lint/plan-folder.ts";
export type { System } from "./lint/system.ts";
export { TreeWorkspace } from "./lint/tree-workspace.ts";
export { decode, overlay, readSource, union } from "./lint/tree.ts";
export type { Contents, Entry, Tree } from "./lint/tree.ts";
export { cached, memoize } from "./memoize.ts";
export { defineAction, flagOf, pathArgument, usageOf } from "./pack/action.ts";
export type {
  Action,
  ActionContext,
  Argument,
  Arguments,
  FileEdit,
  Outcome,
  Replacement,
} from "./pack/action.ts";
export { BOX_STATES } from "./pack/blocks.ts";
export type { Blocks, Citing, ForbiddenText, FoundItem, ItemKind } from "./pack/blocks.ts";
export { packOf } from "./pack/document.ts";
export type {
  Candidate,
  Comment,
  Derived,
  Document,
  DocumentKind,
  Format,
  Join,
  RequiredSection,
  Settings,
  Sides,
  Unreadable,
} from "./pack/document.ts";
export {
  guardsOf,
  legalSteps,
  needsHuman,
  nextStates,
  objection,
  reachable,
  statesOf,
} from "./pack/lifecycle.ts";
export type { Guard, Lifecycle, Transition } from "./pack/lifecycle.ts";
export { nextName, nextNumber, NUMBER, numberOf } from "./pack/numbering.ts";
export type { LazyPack, PackOutline } from "./pack/outline.ts";
export { definePack, settingsOf } from "./pack/pack.ts";
export type { Pack } from "./pack/pack.ts";
export { CHECKS, defineRule } from "./pack/rule.ts";
export type {
  ChangeContext,
  CommitContext,
  Example,
  Problem,
  Rule,
  RuleContext,
  SetContext,
  Severity,
  Visitor,
  WriteContext,
} from "./pack/rule.ts";
export { REQUEST_KINDS } from "./pack/summary.ts";
export type { Fact, Summary, Task, UnreadTask } from "./pack/summary.ts";
export { defineTemplate, TEMPLATE_ARGS, templateValues } from "./pack/template.ts";
export type { Template, TemplateContext, TemplateValues } from "./pack/template.ts";
export type {
  CommitFacts,
  Evidence,
  FileFacts,
  GitFacts,
  PlanFolder,
  Workspace,
} from "./pack/workspace.ts";
export { constraintsOf, defaultsOf, missingFields, validateFields } from "./schema/fields.ts";
export type { Fields, Values } from "./schema/fields.ts";
export { validate } from "./schema/schema.ts";
/** @internal */
export { compileSchema } from "./schema/schema.ts";
export type { Schema } from "./schema/schema.ts";
export { fault, isRecord, missingKey, rejectViolations, unknownKey } from "./schema/violations.ts";
export type { KeyPath, Violation } from "./schema/violations.ts";
export type { Fixer } from "./text/fixer.ts";
export { covers, escapeGlob, examplePath, Globs } from "./text/globs.ts";
export { saysNone } from "./text/none.ts";
export { compareText, isInside, relativePath } from "./text/paths.ts";
export { compilePattern, escapePattern } from "./text/patterns.ts";
export {
  count,
  distance,
  listOf,
  nearest,
  quote,
  shellWord,
  shorten,
  suggest,
  toJson,
} from "./text/phrases.ts";
export { fillPlaceholders, placeholdersIn } from "./text/placeholders.ts";
export { SourceCode } from "./text/source-code.ts";
export type { Line, Node, Range, TextEdit } from "./text/source-code.ts";
export { isDate, localTime, isKebabCase, oneLine, toKebabCase } from "./text/words.ts";
/** @internal */
export { parseYaml } from "./text/yaml.ts";
export { widthOf } from "./text/width.ts";
