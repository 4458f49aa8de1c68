import type { Hint } from "../hint.ts";
import type { Fixer } from "../text/fixer.ts";
import type { Node, Range, SourceCode, TextEdit } from "../text/source-code.ts";
import type { Document, Nodes, Settings } from "./document.ts";
import type { Fields, Values } from "./fields.ts";
import type { Actor } from "./lifecycle.ts";
import type { Item, Plan, PlanChange } from "./plan.ts";
import type { Workspace } from "./workspace.ts";

export type Severity = "off" | "warn" | "error";

export interface Problem {
  /** Where it is. With neither a node nor a range, the start of the file. */
  readonly node?: Node | undefined;
  readonly range?: Range | undefined;
  /** What is wrong, with the value found. No line number: baselines are keyed by this text. */
  readonly message: string;
  /** The message as an earlier version of the rule worded it, so that a baseline still matches. */
  readonly formerly?: string | undefined;
  /** The exact edit or command that puts it right. */
  readonly hint?: Hint | undefined;
  readonly fix?: ((fixer: Fixer) => TextEdit | Iterable<TextEdit> | undefined) | undefined;
  /** Makes this problem a warning, unless a config has set its rule to `error`. */
  readonly severity?: "warn" | undefined;
  /** It lies in an append-only past that nobody may fix, so no config makes an error of it. */
  readonly permanent?: boolean | undefined;
}

export interface Context<Options = Settings> {
  /** Such as `team/no-tbd-heading`. */
  readonly id: string;
  readonly options: Options;
  /** The settings of the rule's own pack. */
  readonly settings: Settings;
  readonly workspace: Workspace;
}

export interface RuleContext<Options = Settings> extends Context<Options> {
  /** From the workspace root, with `/`. */
  readonly filename: string;
  readonly sourceCode: SourceCode;
  readonly document: Document;
  /** The plan that the document belongs to. */
  readonly plan: Plan;
  readonly report: (problem: Problem) => void;
}

export interface SetContext<Options = Settings> extends Context<Options> {
  /** Every document of the rule's kinds in the workspace, sorted by path. They are read when first asked for. */
  readonly documents: readonly Document[];
  readonly report: (problem: Problem & { readonly document: Pick<Document, "path"> }) => void;
}

export interface ChangeContext<Options = Settings> extends Context<Options> {
  /** Undefined for a new document. A renamed one has its old path here. */
  readonly before: Document | undefined;
  /** Undefined for a deleted document. */
  readonly after: Document | undefined;
  /** The workspace as it was before. */
  readonly previous: Workspace;
  /** An `edit` by hand and an `action` are one step. A Git `range` may hold any number. */
  readonly via: "edit" | "action" | "range";
  readonly actor: Actor;
  /**
   * Where the range has merges: the document at the range's base, if it was there, and then as
   * each parent of those merges has it. Otherwise empty.
   */
  readonly merged: readonly Document[];
  /** Its versions in the range's commits or, for one step, in HEAD. Undefined outside Git. */
  readonly committed: () => readonly Document[] | undefined;
  /** True at Stop, where the change is what one session did in this checkout. */
  readonly isSession: boolean;
  /** Nodes are those of `after` or, for a deleted document, of `before`. */
  readonly report: (problem: Problem) => void;
}

/** For each document of a plan that has changed, whether or not this one has. */
export interface PlanChangeContext<Options = Settings> extends Omit<
  ChangeContext<Options>,
  "merged" | "committed" | "isSession"
> {
  readonly change: PlanChange;
  /** Whether the session may remove or reopen an earlier item: it added the item, or a command reopened it. */
  readonly isOwn: (item: Item) => boolean;
}

export interface CommitContext<Options = Settings> extends Context<Options> {
  /** The document as the commit has it. It may be gone by now. */
  readonly document: Document;
  /** The commit's short ID. */
  readonly commit: string;
  readonly report: (problem: Pick<Problem, "message" | "hint">) => void;
}

export interface WriteContext<Options = Settings> extends Context<Options> {
  /** The file about to be written, committed or deleted. No pack need claim it. */
  readonly path: string;
  readonly report: (problem: Pick<Problem, "message" | "hint">) => void;
}

/** Nodes are visited in document order, between `Document` and `Document:exit`. */
export type Visitor = {
  readonly [Name in keyof Nodes]?: (node: Nodes[Name]) => void;
} & { readonly "Document:exit"?: (document: Document) => void };

/** A small workspace that shows a rule at work. It is both a test and documentation. */
export interface Example {
  readonly text: string;
  /** By default, the `examplePath` of the rule's first kind of document. */
  readonly path?: string;
  /** Other files of the workspace. */
  readonly files?: Readonly<Record<string, string>>;
  readonly options?: Settings;
  /**
   * Every diagnostic of an invalid example, in order, as `3:1-3:12 error: The message.`
   * One in another of its `files` starts with that path and a colon.
   */
  readonly reports?: readonly string[];
  /** The text after `--fix`. */
  readonly fixed?: string;
  /** For a change rule: the text as it was committed, along with `files`. */
  readonly before?: string;
  /** Puts the files in the index of a Git repository. */
  readonly staged?: boolean;
  /** Actions to run first, each as its ID and its arguments, on 2026-03-02. */
  readonly setup?: readonly (readonly [action: string, args: Settings])[];
}

type OneOrMore = string | Example | readonly (string | Example)[];

/** `reports` and `fixed` are for a rule with one invalid example. In a list, each has its own. */
export interface Examples extends Pick<Example, "reports" | "fixed"> {
  readonly invalid: OneOrMore;
  readonly valid: OneOrMore;
  /** They show the idea of a block, in no pack's own form, so `testPack` does not run them. */
  readonly areGeneral?: boolean;
}

/** A context whose settings are typed by the fields that the pack declares, if it declares any. */
type With<Base, Own> = Own extends Fields ? Base & { readonly settings: Values<Own> } : Base;

export interface Rule<Options = Fields, Own = undefined> {
  readonly summary?: string;
  readonly why?: string;
  readonly examples?: Examples;
  /** Kinds such as `rfc/proposal`, or a pack's name for all of its kinds. By default, all. */
  readonly documents?: string | readonly string[];
  /** By default `error`. */
  readonly severity?: Severity;
  /** A JSON Schema for each option. A rule that declares none is given any options unchecked. */
  readonly options?: Options;
  /** Checks one document. It returns a visitor, or looks at `context.document` itself. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it may end with `return report(…)`
  create?(context: With<RuleContext<Values<Options>>, Own>): Visitor | void;
  /** Checks documents against each other, once for each workspace. */
  checkSet?(context: With<SetContext<Values<Options>>, Own>): unknown;
  /**
   * The group of paths that `checkSet` must see to judge the document at `path`. It then runs for each
   * group, so that checking one plan does not read all the others.
   */
  peersOf?(path: string, workspace: Workspace): readonly string[];
  /** Checks a change to one document: over a Git range, in a hook, and after an action. */
  checkChange?(context: With<ChangeContext<Values<Options>>, Own>): unknown;
  /** Checks a change to a plan by its items: over a Git range and in a hook, but not after an action. */
  checkPlanChange?(context: With<PlanChangeContext<Values<Options>>, Own>): unknown;
  /** At Stop, its warnings send the agent back too, once in a session. */
  readonly sendsBack?: boolean;
  /** A change rule that holds only once work has `settled` lets an edit take several steps. */
  readonly holds?: "always" | "settled";
  /** After a merge, the change rule also runs with each parent's version as `before`. */
  readonly everyParent?: boolean;
  /** Under `--since`, checks each version that a commit has written, until it reports one. */
  checkCommit?(context: With<CommitContext<Values<Options>>, Own>): unknown;
  /** A gate: checks that a path may be written at all, in hooks and under `--staged`. */
  checkWrite?(context: With<WriteContext<Values<Options>>, Own>): unknown;
}

export const CHECKS = [
  "create",
  "checkSet",
  "checkChange",
  "checkPlanChange",
  "checkCommit",
  "checkWrite",
] as const;

/** Infers the type of `context.options` from `options`, and makes any other option an error. */
export function defineRule<const Options extends Fields | undefined = undefined>(
  rule: Rule<Options>,
): Rule {
  return { options: {}, ...rule };
}
