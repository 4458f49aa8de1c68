import type { Node, Range } from "../text/source-code.ts";
import type { Document } from "./document.ts";
import type { Box, PartEntry, Passage } from "./reader.ts";

// The plan model, as rules see it. packages/plan builds it.

declare global {
  interface PlanlintNodes {
    DeclaredItem: Item;
    Task: Item;
    Requirement: Item;
  }
}

/** An item as a pack's own code finds it. As a node, it is its ID. */
export interface FoundItem extends Node {
  readonly id: string;
  /** Its own words, without the ID. */
  readonly title: string;
  /** All of it. By default, its `range`. */
  readonly extent?: Range | undefined;
  /** In the protocol's own words. By default `open`, `done` or `dropped`. */
  readonly state?: string | undefined;
  readonly done?: boolean | undefined;
  /** Nothing waits for it, or has to cite it. */
  readonly optional?: boolean | undefined;
  /** Where it was given up, the reason. That is empty if none is given. */
  readonly dropped?: string | undefined;
  /** The ID of the item that it is a part of. */
  readonly parent?: string | undefined;
  readonly owner?: string | undefined;
  /** By default, the paths in its `extent`. */
  readonly files?: readonly string[] | undefined;
  /** The IDs of the items that must be done first. */
  readonly needs?: readonly string[] | undefined;
}

/** An ID where the text speaks of it. */
export interface Mention extends Node {
  readonly id: string;
  readonly key: string;
  /** Where this ID ends a range, the key that starts it. */
  readonly from?: string | undefined;
}

/** A task, a requirement, or anything else that a pack gives an ID. As a node, it is that ID. */
export interface Item extends Omit<FoundItem, "parent" | "needs"> {
  readonly document: Document;
  /** Its name under `items`. */
  readonly kind: string;
  /** The same for every way to write the ID. */
  readonly key: string;
  readonly isTask: boolean;
  readonly extent: Range;
  readonly state: string;
  readonly done: boolean;
  readonly optional: boolean;
  readonly parent: Item | undefined;
  /** The files, folders and globs that it names, from the workspace root. */
  readonly files: readonly string[];
  readonly cites: readonly (Mention & { readonly kind: string })[];
  readonly needs: readonly Mention[];
  readonly boxes: readonly Box[];
  /** Its words and all that it holds, less any other item of its kind. */
  readonly passages: readonly Passage[];
  /** The headings above it, the nearest last. */
  readonly headings: readonly Passage[];
}

export interface Plan {
  /** Its folder, or its one document. */
  readonly path: string;
  readonly documents: readonly Document[];
  /** From its lifecycle or, in a pack that has none, from its tasks. */
  readonly state: string | undefined;
  readonly items: readonly Item[];
  readonly tasks: readonly Item[];
  readonly requirements: readonly Item[];
  /** The entries of its `appendOnly` sections, by their titles. */
  readonly logs: ReadonlyMap<string, readonly PartEntry[]>;
  /** The items of one of its documents. */
  itemsIn(document: Document): readonly Item[];
}

/** One plan at both ends of a change, with its items paired. */
export interface PlanChange {
  /** Undefined for a new plan. */
  readonly before: Plan | undefined;
  /** Undefined for a deleted plan. */
  readonly after: Plan | undefined;
  /** Whether either version has a done task. */
  readonly isUnderWay: boolean;
  /** Whether the plan was finished or given up before the change, and whether it is after it. */
  readonly wasFinished: boolean;
  readonly isFinished: boolean;
  /** Most of its tasks have new words, and the same IDs, ticks, files and citations. */
  readonly isTranslation: boolean;
  /** The earlier items that live on nowhere: not here, in another plan, or in the words of other items. */
  readonly removed: readonly Item[];
  /** The tasks that are done now, and were open, missing or about something else. */
  readonly ticked: readonly Item[];
  /** What an item was, perhaps in another plan. Undefined for a new one. */
  earlier(item: Item): Item | undefined;
  /** What became of an earlier item, perhaps in another plan. */
  later(item: Item): Item | undefined;
  /** Whether most words of an item were replaced, and no other item has taken them over. */
  isReplaced(item: Item): boolean;
}
