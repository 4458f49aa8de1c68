import type { Node, Range, TextEdit } from "#kernel";
import type { KeyPath } from "#schema";

declare global {
  interface PlanlintNodes {
    Frontmatter: Frontmatter;
    Section: Section;
    Paragraph: Paragraph;
    ListItem: ListItem;
    Table: Table;
    TableRow: TableRow;
    CodeBlock: CodeBlock;
  }
}

export interface Markdown {
  readonly frontmatter: Frontmatter | undefined;
  /** In document order, at every depth. A heading inside a list or a quote starts none. */
  readonly sections: readonly Section[];
  /** What stands above the first heading. */
  readonly preamble: readonly Block[];
  /** A code fence or a comment that never ends, and so hides the rest of the file. */
  readonly unclosed: (Node & { readonly name: "comment" | "code fence" }) | undefined;
}

export interface Frontmatter extends Node {
  /** Empty where the YAML is broken. */
  readonly data: Readonly<Record<string, unknown>>;
  readonly error: (Node & { readonly message: string; readonly hint: string }) | undefined;
  /** The value at a path of keys or, where that is missing, the nearest thing to point at. */
  locate(...path: KeyPath): Node;
  /** The edit that sets a top-level key and leaves its comments and neighbours alone. */
  set(key: string, value: string): TextEdit;
}

/** As a node, a section is its heading. */
export interface Section extends Node {
  /** The heading without its markup. */
  readonly title: string;
  readonly titleRange: Range;
  readonly depth: number;
  readonly parent: Section | undefined;
  readonly children: readonly Section[];
  /** From the heading's end to the next heading of any depth. */
  readonly body: Range;
  /** The blocks of `body`, parsed on first use. */
  readonly blocks: readonly Block[];
}

/** A run of inline text. */
export interface Phrase extends Node {
  /** As typed. */
  readonly raw: string;
  /** As read: without markup, and on one line. */
  readonly text: string;
  /** The contents of its code spans. */
  readonly code: readonly string[];
}

export type Block = Paragraph | List | Table | CodeBlock | Quote | Verbatim;
export type AnyBlock = Block | ListItem;

export interface Paragraph extends Phrase {
  readonly type: "Paragraph";
  /** Without their indentation. */
  readonly lines: readonly Phrase[];
}

export interface List extends Node {
  readonly type: "List";
  readonly items: readonly ListItem[];
}

/** Its range covers all that it holds. Its text is its first paragraph, less any checkbox. */
export interface ListItem extends Phrase {
  readonly type: "ListItem";
  /** Such as `-` or `1.`. */
  readonly marker: string;
  readonly checkbox: (Node & { readonly checked: boolean }) | undefined;
  readonly blocks: readonly Block[];
}

export interface Table extends Node {
  readonly type: "Table";
  readonly header: TableRow;
  readonly rows: readonly TableRow[];
}

export interface TableRow extends Node {
  readonly cells: readonly Phrase[];
}

export interface CodeBlock extends Node {
  readonly type: "CodeBlock";
  /** In lower case; empty where none is named. */
  readonly language: string;
  readonly value: string;
}

export interface Quote extends Node {
  readonly type: "Quote";
  readonly blocks: readonly Block[];
}

/** A block that planlint does not look into. */
export interface Verbatim extends Node {
  readonly type: "Html" | "Definition";
}
