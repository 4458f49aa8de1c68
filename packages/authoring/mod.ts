// planlint/authoring: what a pack or a config needs. It does not import the built-in packs.
export {
  count,
  defineAction,
  definePack,
  defineRule,
  defineTemplate,
  escapeGlob,
  isDate,
  isKebabCase,
  isRecord,
  listOf,
  memoize,
  memoizeBy,
  nearest,
  oneLine,
  pathArgument,
  quote,
  Refusal,
  settingsOf,
  shellWord,
  suggest,
  toKebabCase,
  UsageError,
} from "#kernel";
export { defineConfig } from "#config";
export {
  covers,
  findCycles,
  legalSteps,
  nextName,
  nextNumber,
  numberedIn,
  numberOf,
  objection,
  saysNone,
  stemOf,
} from "#plan";
export { templateValues } from "#blocks";
export { validate } from "#schema";
export type {
  Action,
  ActionContext,
  Candidate,
  ChangeContext,
  Comment,
  CommitContext,
  Diagnostic,
  Document,
  DocumentKind,
  Evidence,
  Example,
  Fact,
  FileEdit,
  Fixer,
  Format,
  Guard,
  Join,
  Lifecycle,
  Line,
  Node,
  Outcome,
  Pack,
  PackOutline,
  Problem,
  Range,
  Rule,
  RuleContext,
  SetContext,
  Settings,
  Sides,
  Summary,
  Task,
  Template,
  TemplateContext,
  TemplateValues,
  TextEdit,
  Values,
  Visitor,
  Workspace,
  WriteContext,
} from "#kernel";
export { type Config } from "#config";
export { type FoundItem } from "#kernel";
export { type Violation } from "#schema";

export { firstOutOfPlace, joinLog, newEntries } from "#blocks";
export { cycleTest } from "#plan";
export { idKey } from "#plan";
export { idsInRange } from "#plan";
export { IdSyntax } from "#plan";
export { pathsIn } from "#plan";
export { progressOf } from "#plan";
export { showCycle } from "#plan";

export type { Section } from "planlint/markdown";
export { logChanges } from "#blocks";
export { parseObject } from "#files";
export { sha256 } from "#files";
export { cached } from "#kernel";
export { groupBy } from "#kernel";
export { repeatsIn } from "#kernel";
export { type Item } from "#kernel";
export { type Plan } from "#kernel";
export { pairItems } from "#plan";
export { shellCommands } from "./shell.ts";
export type { ShellCommand } from "./shell.ts";
export { dropAction } from "#blocks";
export type { PlanChange, PlanChangeContext } from "#kernel";
export { SourceCode } from "#kernel";
export type { KindExtension } from "#kernel";
export { lazy } from "#kernel";
