// What a kind of document can declare, and get rules and commands for. packages/blocks has those.

import type { Line, TextEdit } from "../text/source-code.ts";
import type { Document } from "./document.ts";
import type { FoundItem, Item } from "./plan.ts";
import type { Workspace } from "./workspace.ts";

type OneOrMore = string | readonly string[];

export interface Citing {
  /** Each item of that kind must be cited. */
  readonly all?: boolean;
  /** Citations count in the whole document, and not only in the items. */
  readonly anywhere?: boolean;
  /** A regular expression. Only the run of IDs straight after it is cited. */
  readonly after?: string;
  /** For a format whose authors never agreed to a form. It reports only what is surely wrong. */
  readonly lenient?: boolean;
}

/** One sort of thing that has an ID, such as a requirement or a task. */
export interface ItemKind {
  /** A regular expression. Where it has a group named `key`, only that part tells IDs apart. With only `read`, no rules are derived. */
  readonly id?: string;
  /** The sections that define items. By default, the whole document. */
  readonly section?: OneOrMore;
  /** What may define an item. By default, all but a line of a paragraph. */
  readonly forms?: readonly ("item" | "row" | "heading" | "line")[];
  /** Which repeats of an ID are faults: `all`, those of the `same` form and section, or `none`. */
  readonly repeats?: "all" | "same" | "none";
  /** With `true`, only what has a box is an item. With `steps`, an item has the boxes that it holds. */
  readonly checkbox?: boolean | "steps";
  /** A box with no ID is an item too, named by its place, as `box-3`. With `steps`, only where no item has an ID. */
  readonly unnumbered?: boolean;
  /** A regular expression for what follows the box of an item that need not be done. */
  readonly optional?: string;
  /** A regular expression for the mark of items that may be worked on at the same time. */
  readonly parallel?: string;
  /** Item 1.2 is a part of item 1. */
  readonly parents?: boolean;
  /** What its parts are called, such as `criterion`. `coverage` can then ask that each part is cited. */
  readonly part?: string;
  /** People often tick nothing, so a plan with no tick is `untracked`, and not `open`. */
  readonly untracked?: boolean;
  /** The kinds of item that these cite. */
  readonly cites?: Readonly<Record<string, Citing | null>>;
  /** The words before the IDs of the items that must be done first, and perhaps those IDs' form. */
  readonly needs?: { readonly label: OneOrMore; readonly id?: string; readonly lenient?: boolean };
  /** A regular expression for the words before a cited ID that give it to another plan. */
  readonly elsewhere?: string;
  /** The IDs in groups that are worked on one after another. `next` offers the first with work left. */
  waves?(document: Document): readonly (readonly Line[])[];
  /** The states of these tasks, which `status` shows as the columns of a board. */
  readonly states?: readonly string[];
  /** Finds the items, in any format, where a declaration cannot say how. Those named `task` are tasks. */
  read?(document: Document): readonly FoundItem[];
  /** The edits that give an item up, where the format's own way does not suit. Undefined if it cannot be. */
  drop?(item: Item, reason: string): readonly TextEdit[] | undefined;
  /** Whether a step of the protocol has set an earlier item free, so that it may go or change. */
  isFreed?(item: Item, now: Document | undefined, workspace: Workspace): boolean;
}

export interface ForbiddenText {
  /** A regular expression. */
  readonly pattern: string;
  readonly ignoreCase?: boolean;
  /** The states of the plan in which it is forbidden. By default, all. */
  readonly states?: readonly string[];
  /** Only the first match is reported. */
  readonly once?: boolean;
  readonly hint?: string;
}

export interface Blocks {
  /** With `labels`, a line such as `**Status**: Draft` is a field too. */
  readonly fields?: "frontmatter" | "labels";
  readonly items?: Readonly<Record<string, ItemKind>>;
  /** The kinds of document that the plan must have beside this one. */
  readonly requires?: readonly string[];
  readonly forbid?: readonly (string | ForbiddenText)[];
  /** For each thing that the text must have, a regular expression. */
  readonly expect?: Readonly<Record<string, string>>;
  /** The number that starts the name of the file, or of its folder, is used only once there. */
  readonly numbered?: "file" | "folder";
  /** What may not change while the plan is in one of `states`. By default, the whole text. */
  readonly frozen?: { readonly states: readonly string[]; readonly sections?: readonly string[] };
  /** The sections to which entries may only be added, at the end. */
  readonly appendOnly?: readonly string[];
}

/** The keys of a kind that mean something only to a format that derives rules from them. */
export const DERIVED_FROM = [
  ...["schema", "sections", "lifecycle"],
  ...["fields", "requires", "forbid", "expect", "numbered", "frozen", "appendOnly"],
];

/** The states of a plan that has boxes and no lifecycle. */
export const BOX_STATES = ["open", "in-progress", "done", "untracked"] as const;
