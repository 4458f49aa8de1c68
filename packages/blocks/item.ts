// What the blocks need to know of a document, whatever its format.
import { saysNone } from "#kernel";
import type { Document, Line, Node, UnreadTask } from "#kernel";

declare global {
  interface PlanlintNodes {
    DeclaredItem: Item;
  }
}

/** Words as they stand in the file, with spaces in place of markup. */
export interface Passage extends Line {
  /** In a table, the heading of its column. */
  readonly label?: string | undefined;
}

/** As a node, a box is the place of its mark. */
export interface Box extends Node {
  readonly checked: boolean;
}

/** A declared item. As a node, it is its ID. */
export interface Item extends Node {
  readonly document: Document;
  /** Its name under `items`. */
  readonly kind: string;
  readonly id: string;
  /** The same for every way to write the ID. */
  readonly key: string;
  /** Its own words, without the ID. */
  readonly title: string;
  readonly boxes: readonly Box[];
  /** Whether it has boxes, and all are ticked. */
  readonly done: boolean;
  /** Nothing waits for it or has to cite it, as when it is struck through. */
  readonly optional: boolean;
  /** Its words and all that it holds, less any other item of its kind. */
  readonly passages: readonly Passage[];
  /** The headings above it, the nearest last. */
  readonly headings: readonly Passage[];
}

/** One piece of a log or of a frozen text. */
export interface Entry extends Node {
  readonly text: string;
  /** The same for two entries that differ only in what a formatter changes, or in a tick. */
  readonly wording: string;
  /** For a bare paragraph, its lines. One that is added right below it becomes part of it. */
  readonly lines?: (() => readonly Entry[]) | undefined;
}

/** What a format supplies, so that its kinds can declare blocks. */
export interface Reader {
  items(document: Document): readonly Item[];
  unreadTasks(document: Document): readonly UnreadTask[];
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

/** As a node, a part is its heading. */
export interface Part extends Node {
  readonly entries: readonly Entry[];
  /** The start of a last entry that is set apart from the others, and is not part of a log. */
  readonly footerAt?: number | undefined;
}

/** The entries of a log. "None yet" stands in for them, and is not one. */
export function entriesOf(part: Part | undefined): readonly Entry[] {
  const entries = part?.entries.filter(({ range }) => range[0] !== part.footerAt) ?? [];
  const isEdge = (index: number) => index === 0 || index === entries.length - 1;
  return entries.filter(({ text }, index) => !isEdge(index) || !saysNone(text, ["entry"]));
}

export function splitIntoLines(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((each) => each.lines?.() ?? each);
}

export function wordingOf({ wording }: Entry): string {
  return wording;
}

/** For the start of a message. A bare number would not say what it is. */
export function nameOf({ id, kind }: Pick<Item, "id" | "kind">): string {
  return /^\d/.test(id) ? `The ${kind} ${id}` : id;
}
