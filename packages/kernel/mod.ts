// What the other packages use of the kernel. Packs get only the part in packages/authoring.
export { groupBy, isRecord, repeatsIn, takerFrom } from "./collections.ts";
export { adviceIn, codeOf, isExpected, messageOf, Refusal, stackOf, UsageError } from "./errors.ts";
export type { Advice, CommandHint, Hint } from "./hint.ts";
export { lazy } from "./lazy.ts";
export { claimAs, claimOf, nearMiss, rivalOf } from "./lint/claim.ts";
export type { Claim } from "./lint/claim.ts";
export { conflictsIn } from "./lint/conflicts.ts";
export { byPlace, diagnosticOf, isError, toDiagnostic, withoutKnown } from "./lint/diagnostic.ts";
export type { Diagnostic, FullDiagnostic } from "./lint/diagnostic.ts";
export { lint, lintSets, MERGE_CONFLICT, UNREADABLE, UNUSED_SUPPRESSION } from "./lint/engine.ts";
export type { ActiveKind, ConfiguredRule, Host, KnownKind, LoadedKind } from "./lint/host.ts";
export { runRule } from "./lint/run-rule.ts";
export { findSuppressions } from "./lint/suppressions.ts";
export { cached, Memo, memoize, memoizeBy } from "./memoize.ts";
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
export { BOX_STATES, DERIVED_FROM } from "./pack/blocks.ts";
export type { Blocks, Citing, ForbiddenText, ItemKind } from "./pack/blocks.ts";
export { folderOf, packOf } from "./pack/document.ts";
export type {
  Candidate,
  Comment,
  Derived,
  Document,
  DocumentKind,
  Format,
  Join,
  KindExtension,
  RequiredSection,
  RootReader,
  Settings,
  Sides,
  Unreadable,
} from "./pack/document.ts";
export { defaultsOf } from "./pack/fields.ts";
export type { Field, Fields, Schema, Values } from "./pack/fields.ts";
export type { Actor, Guard, Lifecycle } from "./pack/lifecycle.ts";
export type { KindOutline, LazyPack, PackOutline } from "./pack/outline.ts";
export { definePack, settingsOf } from "./pack/pack.ts";
export type { Pack } from "./pack/pack.ts";
export type { FoundItem, Item, Mention, Plan, PlanChange } from "./pack/plan.ts";
export type { Box, Part, PartEntry, Passage, Reader, UnreadTask } from "./pack/reader.ts";
export { CHECKS, defineRule } from "./pack/rule.ts";
export type {
  ChangeContext,
  CommitContext,
  Example,
  PlanChangeContext,
  Problem,
  Rule,
  RuleContext,
  SetContext,
  Severity,
  Visitor,
  WriteContext,
} from "./pack/rule.ts";
export { REQUEST_KINDS } from "./pack/summary.ts";
export type { Fact, Summary, Task } from "./pack/summary.ts";
export { defineTemplate, TEMPLATE_ARGS } from "./pack/template.ts";
export type { Numbering, Template, TemplateContext, TemplateValues } from "./pack/template.ts";
export type {
  CommitFacts,
  Evidence,
  FileFacts,
  GitFacts,
  PlanFolder,
  Workspace,
} from "./pack/workspace.ts";
export type { Fixer } from "./text/fixer.ts";
export { escapeGlob, examplePath, Globs } from "./text/globs.ts";
export { compareText, isInside, relativePath } from "./text/paths.ts";
export { compilePattern, escapePattern } from "./text/patterns.ts";
export {
  commandLine,
  count,
  distance,
  lacking,
  listOf,
  nearest,
  quote,
  shellWord,
  shorten,
  suggest,
  toJson,
  unicodeEscape,
} from "./text/phrases.ts";
export { fillPlaceholders, placeholdersIn } from "./text/placeholders.ts";
export { countWhile, SourceCode } from "./text/source-code.ts";
export type { Line, Node, Range, TextEdit } from "./text/source-code.ts";
export { widthOf } from "./text/width.ts";
export { isDate, isKebabCase, localTime, oneLine, toKebabCase } from "./text/words.ts";
