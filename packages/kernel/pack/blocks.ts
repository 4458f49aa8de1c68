// What a kind of document can declare, and get rules and commands for. packages/blocks has those.

type OneOrMore = string | readonly string[];

/** One sort of thing that has an ID, such as a requirement or a task. */
export interface ItemKind {
  /** A regular expression. Where it has a group named `key`, only that part tells IDs apart. */
  readonly id: string;
  /** The sections that define items. By default, the whole document. */
  readonly section?: OneOrMore;
  /** Only what has a box is an item. */
  readonly checkbox?: boolean;
  /** The kinds of item that these cite. With `all`, each item of that kind must be cited. */
  readonly cites?: Readonly<Record<string, { readonly all?: boolean } | null>>;
  /** The words before the IDs of the items that must be done first, such as "depends on". */
  readonly needs?: { readonly label: OneOrMore };
}

export interface ForbiddenText {
  /** A regular expression. */
  readonly pattern: string;
  readonly ignoreCase?: boolean;
  /** The states of the plan in which it is forbidden. By default, all. */
  readonly states?: readonly string[];
  readonly hint?: string;
}

export interface Blocks {
  /** With `labels`, a line such as `**Status**: Draft` is a field too. */
  readonly fields?: "frontmatter" | "labels";
  readonly items?: Readonly<Record<string, ItemKind>>;
  /** The kinds of document that the plan must have beside this one. */
  readonly requires?: readonly string[];
  readonly forbid?: readonly (string | ForbiddenText)[];
  /** What may not change while the plan is in one of `states`. By default, the whole text. */
  readonly frozen?: { readonly states: readonly string[]; readonly sections?: readonly string[] };
  /** The sections to which entries may only be added, at the end. */
  readonly appendOnly?: readonly string[];
}

/** The keys of a kind that mean something only to a format that derives rules from them. */
export const DERIVED_FROM = [
  ...["schema", "sections", "lifecycle"],
  ...["fields", "items", "requires", "forbid", "frozen", "appendOnly"],
];

/** The states of a plan that has boxes and no lifecycle. */
export const BOX_STATES = ["open", "in-progress", "done"] as const;
