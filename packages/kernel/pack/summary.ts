import type { Line, Node } from "../text/source-code.ts";

/** Something that a plan says, which a later plan may need to know. */
export interface Fact {
  readonly kind:
    | "settled"
    | "deferred"
    | "question"
    | "deviation"
    /** Unfinished work, with its `owner` and `files`. */
    | "work"
    /** Somebody holds the whole plan. */
    | "holder"
    | "supersession"
    /** What the plan is about. */
    | "scope"
    | "prototype";
  /** Where it stands. */
  readonly node: Node;
  /** Such as `§2.1` or `DB-1`. */
  readonly label?: string | undefined;
  /** One line that states it. */
  readonly title: string;
  /** The rest of its text, which is searched for paths and terms. */
  readonly text?: string | undefined;
  readonly owner?: string | undefined;
  readonly files?: readonly string[] | undefined;
}

/** A task as a summary lists it. */
export interface Task {
  readonly node: Node;
  /** What the pack's commands call it. */
  readonly id: string;
  readonly title: string;
  readonly done: boolean;
  /** The files, folders and globs that it names, from the workspace root. */
  readonly files: readonly string[];
}

export interface NextStep {
  readonly text: string;
  readonly command?: string | undefined;
}

/** What a plan can wait for, the most urgent first. A `review` is the supervising agent's to give. */
export const REQUEST_KINDS = [
  "dispute",
  "blocked",
  "question",
  "sign-off",
  "decision",
  "review",
] as const;

export interface Request extends NextStep {
  readonly node: Node;
  /** By default `decision`. */
  readonly kind?: (typeof REQUEST_KINDS)[number] | undefined;
}

/**
 * A protocol-neutral view of one document. `status`, `prior-art` and `audit` read nothing else.
 * Where a plan has several documents, lists are joined. Other fields come from the one with the highest `weight`.
 */
export interface Summary {
  /** The path that stands for the whole plan. By default, the document's own. */
  readonly plan?: string | undefined;
  /** By default 0. */
  readonly weight?: number | undefined;
  readonly title?: string | undefined;
  readonly state?: string | undefined;
  readonly finished?: boolean | undefined;
  readonly progress?: { readonly done: number; readonly total: number } | undefined;
  readonly next?: NextStep | undefined;
  /** What cannot go on until a person acts. */
  readonly needsHuman?: readonly Request[] | undefined;
  /**
   * For a pack whose commands refuse a plan with any error, even one in the baseline: the command
   * that shows those errors, and the rules that do not count.
   */
  readonly onErrors?: { readonly command: string; readonly except: readonly string[] } | undefined;
  /** The values of its `depends_on`, as typed. By default, what the format finds. */
  readonly dependsOn?: readonly Line[] | undefined;
  readonly facts?: readonly Fact[] | undefined;
  /** By default, those of the plan model. */
  readonly tasks?: (() => readonly Task[]) | undefined;
  /** It tells how the work went, so that having no deviation means there was none. */
  readonly isRecord?: boolean | undefined;
  /** The path of each plan that this one replaces. */
  readonly supersedes?: string | readonly string[] | undefined;
  readonly supersededBy?: string | undefined;
  readonly columns?: readonly Column[] | undefined;
  readonly decisions?: readonly DecisionHistory[] | undefined;
}

export interface Column {
  readonly name: string;
  readonly cards: readonly {
    readonly id: string;
    readonly title: string;
    readonly owner?: string | undefined;
    /** Such as "3 points" or "ready". */
    readonly remarks?: readonly string[] | undefined;
  }[];
}

export interface DecisionHistory {
  readonly id: string;
  readonly choice: string;
  readonly state: string;
  readonly entries: readonly Readonly<Record<"date" | "by" | "text", string>>[];
}
