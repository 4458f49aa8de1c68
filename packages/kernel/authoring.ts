// What a pack is written with. All of this is published, and so a promise to keep.
export { defineConfig } from "./config/config-file.ts";
export type { Config } from "./config/config-file.ts";
export { Refusal, UsageError } from "./errors.ts";
export { memoize } from "./memoize.ts";
export type { Document, DocumentKind, Format } from "./pack/document.ts";
export type { Values } from "./pack/fields.ts";
export { definePack } from "./pack/pack.ts";
export type { Pack } from "./pack/pack.ts";
export { defineRule } from "./pack/rule.ts";
export type { Example, Problem, Rule, RuleContext, Visitor } from "./pack/rule.ts";
export type { Workspace } from "./pack/workspace.ts";
export { count, listOf, nearest, quote, shellWord, suggest } from "./text/phrases.ts";
export type { Line, Node, Range, SourceCode, TextEdit } from "./text/source-code.ts";
export { isDate, isKebabCase, oneLine, toKebabCase } from "./text/words.ts";
