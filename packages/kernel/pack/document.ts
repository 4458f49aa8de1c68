import { posix } from "node:path";
import type { Hint } from "../hint.ts";
import type { Line, Node, SourceCode, TextEdit } from "../text/source-code.ts";
import type { AdvancedKind } from "./advanced.ts";
import type { Blocks } from "./blocks.ts";
import type { Schema } from "./fields.ts";
import type { Lifecycle } from "./lifecycle.ts";
import type { Pack } from "./pack.ts";
import type { Reader } from "./reader.ts";
import type { Summary } from "./summary.ts";
import type { Workspace } from "./workspace.ts";

/** A file that a pack has claimed. As a node, it stands for the start of the file. */
export interface Document extends Node {
  /** From the workspace root, with `/`. */
  readonly path: string;
  /** Such as `rfc/proposal`: the pack's name, then the kind's. */
  readonly kind: string;
  readonly declaration: DocumentKind;
  readonly format: Format;
  /** All the kinds of its pack, by their full IDs. */
  readonly kinds: Readonly<Record<string, DocumentKind>>;
  readonly sourceCode: SourceCode;
  /** The settings of the pack that claimed it. */
  readonly settings: Settings;
  /** The options of one of that pack's rules, for a parser that has to honour them. */
  optionsOf(rule: string): Settings;
}

/** The pack's name in the ID of a kind or a rule. */
export function packOf(id: string): string {
  const end = id.indexOf("/");
  return end === -1 ? id : id.slice(0, end);
}

export type Settings = Readonly<Record<string, unknown>>;

declare global {
  /**
   * Every node that a rule can visit, by name. Formats and packs add theirs. It is global because
   * TypeScript merges the augmentations of a re-exported interface only in some orders.
   */
  interface PlanlintNodes {
    Document: Document;
  }
}

export type Nodes = PlanlintNodes;

/** For each node name, a function that finds those nodes. It runs only if a rule visits them. */
export type NodeFinders = {
  readonly [Name in keyof Nodes]?: (document: Document) => readonly Nodes[Name][];
};

export interface Comment extends Node {
  /** Without the comment marks. */
  readonly text: string;
}

/** Why a file cannot be checked at all. */
export interface Unreadable extends Partial<Node> {
  readonly message: string;
  readonly hint?: Hint;
}

/** A file's text, or why that cannot be had. */
export type Source = SourceCode | Unreadable;

/** The versions of a document that is in conflict. The new entries of `first` go first. */
export interface Sides {
  /** Undefined where each side has created the file. */
  readonly base: Document | undefined;
  readonly first: Document;
  readonly second: Document;
}

/**
 * Edits the versions so that they agree on one part, such as a log. Git then merges the rest.
 * It throws a Refusal where the sides disagree, and a person must choose.
 */
export type Join = (sides: Sides) => { readonly [Side in keyof Sides]?: readonly TextEdit[] };

export interface Format {
  readonly nodes?: NodeFinders;
  /** Turns a document away before any rule sees it, such as one nested past a limit. */
  refuse?(document: Document): Unreadable | undefined;
  /** Whether a place lies in a block of code, where a conflict marker is only text. */
  isCode?(document: Document, offset: number): boolean;
  /** More edits to what an action has written, so that the file keeps its layout. */
  tidy?(after: SourceCode, before: SourceCode | undefined): readonly TextEdit[];
  /** What `planlint merge` can join in any document of this format. */
  readonly joins?: readonly Join[];
  /** Throws a Refusal where Git's merge of the joined sides says what neither of them does. */
  verifyJoin?(sides: Sides, result: Document): void;
  readonly reader?: Reader;
  /** Where suppressions are looked for. */
  comments?(document: Document): readonly Comment[];
  /** The values with which a document names the plans that it depends on. */
  dependencies?(document: Document): readonly Line[];
  /** The summary of a document whose kind has none of its own. */
  summarize?(document: Document): Summary;
  /** Fills the placeholders of a template, so that each value stays text in this format. */
  fill?(template: string, values: Settings): string;
  /** What a pack gets for free from the declarations of its kinds in this format. */
  derive?(kinds: Readonly<Record<string, DocumentKind>>, pack?: Pack): Derived;
}

export interface Derived extends Omit<Pack, "name"> {
  /** What each kind gains, by its full ID. */
  readonly kinds?: Readonly<Record<string, Pick<DocumentKind, "nodes" | "summarize" | "items">>>;
}

/** What is known of a file before it is claimed. */
export interface Candidate {
  readonly path: string;
  readonly text: string;
  /** Whether the user named this very file. */
  readonly named: boolean;
}

/** Signs of a protocol's file. One is enough. */
export interface Signs {
  /** A regular expression for its path. */
  readonly path?: string;
  /** A regular expression for its text or, in a `folder`, that of any document of its plan. */
  readonly text?: string;
  /** A path, from the file's folder, that exists. */
  readonly beside?: string;
}

/** Reads a file at the workspace root, such as one in which a tool keeps the name of its folder. */
export type RootReader = (name: string) => string | undefined;

export interface RequiredSection {
  readonly title: string;
  readonly aliases?: readonly string[];
}

/** More declarations for a kind of another pack. The files stay that pack's, with all its rules. */
export interface KindExtension
  extends Blocks, Pick<DocumentKind, "schema" | "sections" | "sectionsInOrder" | "lifecycle"> {
  /** Such as `rfc/proposal`. */
  readonly extends: string;
}

/** A kind of file. Of a pack's kinds, the first that matches a file claims it. */
export interface DocumentKind extends AdvancedKind, Blocks {
  /** Globs from the workspace root; `!` excludes, and `{{name}}` is a setting. A glob's fixed start is the pack's own folder. */
  readonly files:
    readonly string[] | ((settings: Settings, read?: RootReader) => readonly string[]);
  /** Its globs within a folder given to `prior-art --dir`. By default, its names at any depth. */
  readonly inFolder?: readonly string[];
  /** The name of a built-in format, or a format of the pack's own. */
  readonly format: string | Format;
  /** Narrows the globs under every preset. */
  readonly when?: Signs | ((file: Candidate) => boolean);
  /** Tells the protocol's files from lookalikes. Not asked when the pack was chosen by name. */
  readonly detect?: Signs | ((file: Candidate) => boolean);
  /** It claims only the files that no other pack does. */
  readonly fallback?: boolean;
  readonly mayBeEmpty?: boolean;
  /** Nodes in the protocol's own words, beside those of the format. */
  readonly nodes?: NodeFinders;
  /** Describes the fields: the frontmatter and, with `fields: labels`, the labelled lines. */
  readonly schema?: Schema;
  readonly sections?: readonly (string | RequiredSection)[];
  readonly sectionsInOrder?: boolean;
  /** Finds the `sections` by their declared titles, where a protocol has a way of its own. */
  findSections?(document: Document): ReadonlyMap<string, { readonly heading: Node }>;
  /** The states of one `field`. */
  readonly lifecycle?: Lifecycle<Settings> & {
    readonly field: string;
    /** The states in which the document is finished, and its decisions stand. */
    readonly settled?: readonly string[];
    /** The states that must be seen in a commit before they are left. */
    readonly committed?: readonly string[];
  };
  /** What `planlint merge` can join, beyond what the format does. */
  readonly joins?: readonly Join[];
  /** What `status` and `prior-art` show. By default, what the format can tell. */
  summarize?(document: Document, workspace: Workspace): Summary | undefined;
  /** Where the examples of rules are saved, unless they say otherwise. */
  readonly examplePath?: string;
}

export function folderOf({ path }: Pick<Document, "path">): string {
  return posix.dirname(path);
}
