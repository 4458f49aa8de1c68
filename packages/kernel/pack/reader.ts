import type { Line, Node, TextEdit } from "../text/source-code.ts";
import type { ItemKind } from "./blocks.ts";
import type { Document } from "./document.ts";
import type { Item } from "./plan.ts";

// What the plan model needs to know of a document, whatever its format.

/** Words as they stand in the file, with spaces in place of markup. */
export interface Passage extends Line {
  /** In a table, the heading of its column. */
  readonly label?: string | undefined;
}

/** As a node, a box is the place of its mark. */
export interface Box extends Node {
  readonly checked: boolean;
}

/** One piece of a log or of a frozen text. */
export interface PartEntry extends Node {
  readonly text: string;
  /** The same for two entries that differ only in what a formatter changes, or in a tick. */
  readonly wording: string;
  /** For a bare paragraph, its lines. One that is added right below it becomes part of it. */
  readonly lines?: (() => readonly PartEntry[]) | undefined;
}

/** As a node, a part is its heading. */
export interface Part extends Node {
  readonly entries: readonly PartEntry[];
  /** The start of a last entry that is set apart from the others, and is not part of a log. */
  readonly footerAt?: number | undefined;
}

/** Something that looks like a task, and is not counted as one. */
export interface UnreadTask extends Node {
  /** How a message starts to speak of it. */
  readonly name: string;
  /** The key of its ID, where it has one. */
  readonly key: string | undefined;
  /** In words that follow "since". */
  readonly cause: string;
  readonly hint: string;
}

/** What a format supplies, so that its kinds can declare blocks. */
export interface Reader {
  /** The items of one declared kind, in order. */
  items(document: Document, name: string, kind: ItemKind): readonly Item[];
  unreadTasks(document: Document): readonly UnreadTask[];
  /** The edits that strike an item out and add the reason. Undefined where its form does not allow that. */
  drop(item: Item, reason: string): readonly TextEdit[] | undefined;
  /** Where the item that starts at a node is struck out, the reason. */
  dropped(document: Document, node: Node): string | undefined;
  /** The state in the field of its lifecycle, and where that stands. */
  state(document: Document): (Node & { readonly state: string }) | undefined;
  /** The whole text as one passage. */
  words(document: Document): Passage;
  /** The whole text, with spaces in place of code and comments. */
  prose(document: Document): string;
  /** A section with all that it holds, or without a title the whole document. */
  part(document: Document, title?: string): Part | undefined;
  /** What is never closed, and so hides the rest of the document. */
  unclosed(document: Document): (Node & { readonly name: string }) | undefined;
  /** The files that some passages name. */
  paths(document: Document, passages: readonly Passage[]): string[];
}
