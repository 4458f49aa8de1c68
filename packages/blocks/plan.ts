// The documents of one plan, and the items that they define.
import { BOX_STATES, cached } from "#kernel";
import type { Document, PlanFolder, UnreadTask } from "#kernel";
import { progressOf } from "./boxes.ts";
import { parentOf } from "./ids.ts";
import type { Item } from "./item.ts";
import type { Protocol } from "./protocol.ts";

export class Plan {
  private readonly byKind = new Map<string, ReadonlyMap<string, Item>>();
  private readonly byParent = new Map<string, ReadonlyMap<string, readonly Item[]>>();
  private readonly byPath: ReadonlyMap<string, Document>;

  constructor(
    readonly protocol: Protocol,
    readonly documents: readonly Document[],
    readonly folder?: PlanFolder,
  ) {
    this.byPath = new Map(documents.map((document) => [document.path, document]));
  }

  /** The items of one document, repeats too. */
  itemsIn({ path }: Document): readonly Item[] {
    const document = this.byPath.get(path);
    return document ? this.protocol.reader.items(document) : [];
  }

  /** The first definition of each item of a kind, by its key. */
  defined(kind: string): ReadonlyMap<string, Item> {
    return cached(this.byKind, kind, () => {
      const items = new Map<string, Item>();
      for (const document of this.documentsWith(kind)) {
        for (const item of this.itemsIn(document)) {
          if (item.kind === kind && !items.has(item.key)) items.set(item.key, item);
        }
      }
      return items;
    });
  }

  /** The items of a kind by the key of their parent: 1.2 is below 1, and FR-1a below FR-1. */
  children(kind: string): ReadonlyMap<string, readonly Item[]> {
    return cached(this.byParent, kind, () => {
      const groups = new Map<string, Item[]>();
      for (const item of this.defined(kind).values())
        cached(groups, parentOf(item.key), () => []).push(item);
      return groups;
    });
  }

  isRepeat(item: Item): boolean {
    return this.defined(item.kind).get(item.key) !== item;
  }

  /** The documents that may define a kind of item. */
  documentsWith(kind: string): Document[] {
    return this.documents.filter(({ declaration }) => declaration.items?.[kind]);
  }

  /** The files that have the name of one of these kinds, whether or not they can be read. */
  filesOf(kinds: readonly string[]): string[] {
    const files = this.folder?.files ?? [];
    return files
      .filter((file) => file.kinds.some((id) => kinds.includes(id)))
      .map(({ path }) => path);
  }

  /** The items that have boxes. One that repeats an ID is still work. */
  get tasks(): Item[] {
    const hasBoxes = ({ document, kind, boxes }: Item) =>
      boxes.length > 0 && Boolean(document.declaration.items?.[kind]?.checkbox);
    return this.documents.flatMap((document) => this.itemsIn(document).filter(hasBoxes));
  }

  get unreadTasks(): UnreadTask[] {
    return this.documents.flatMap((document) => this.protocol.reader.unreadTasks(document));
  }

  get progress(): { done: number; total: number } | undefined {
    const tasks = this.tasks.filter(({ optional }) => !optional);
    return progressOf(tasks.map(({ done }) => ({ checked: done })));
  }

  /** The document whose lifecycle governs this one: itself, or else the first that has one. */
  leadOf(document: Document): Document | undefined {
    return [document, ...this.documents].find(({ declaration }) => declaration.lifecycle);
  }

  /** From a lifecycle or, in a pack that has none, from the boxes. */
  stateOf(document: Document): string | undefined {
    const lead = this.leadOf(document);
    if (lead) return this.protocol.reader.state(lead)?.state;
    if (this.protocol.kindsWith(({ lifecycle }) => lifecycle).length > 0) return undefined;
    const [open, inProgress, done, untracked] = BOX_STATES;
    const { progress } = this;
    if (progress && progress.done === progress.total && this.unreadTasks.length === 0) return done;
    if (this.tasks.some(({ boxes }) => boxes.some((box) => box.checked))) return inProgress;
    return this.protocol.kindsWithItem((item) => item.untracked).length > 0 ? untracked : open;
  }
}
