import { Memo, memoize, quote, shorten } from "#kernel";
import type { Box, Document, FoundItem, Item, Mention, Passage, Range } from "#kernel";
import { hasId } from "./compare.ts";
import { idKey, syntaxOf } from "./ids.ts";
import { citedIn, declarationOf, needsOf } from "./links.ts";
import { linksIn } from "./protocol.ts";
import { reader } from "./reader.ts";

// The items of a document, whether its format reads them or its pack does.

/** What only few callers need is worked out when they ask. A reader fills in the rest. */
export class ReadItem extends Memo implements Item {
  readonly id: string;
  readonly title: string;
  readonly range: Range;
  readonly owner: string | undefined;
  readonly boxes: Box[] = [];
  readonly passages: Passage[] = [];
  headings: readonly Passage[] = [];
  extent: Range;
  isTask = false;
  done: boolean;
  optional: boolean;
  dropped: string | undefined;
  parent: Item | undefined;
  readonly #found: FoundItem;

  constructor(
    readonly document: Document,
    readonly kind: string,
    found: FoundItem,
    readonly key = idKey(found.id),
  ) {
    super();
    this.#found = found;
    ({ id: this.id, title: this.title, range: this.range, owner: this.owner } = found);
    this.extent = found.extent ?? found.range;
    this.done = found.done ?? false;
    this.dropped = found.dropped;
    this.optional = found.optional === true || found.dropped !== undefined;
  }

  get state(): string {
    const usual = this.done ? "done" : "open";
    return this.#found.state ?? (this.dropped === undefined ? usual : "dropped");
  }

  get files(): readonly string[] {
    return this.#found.files ?? reader.paths(this.document, this.passages);
  }

  get cites(): Item["cites"] {
    const { document, passages } = this;
    const links = linksIn(document.declaration).filter(({ from }) => from === this.kind);
    return links.flatMap((link) =>
      citedIn(document, link, passages).mentions.map((each) => ({ ...each, kind: link.to })),
    );
  }

  get needs(): readonly Mention[] {
    const listed = this.#found.needs?.map((id) => ({ id, key: idKey(id), range: this.range }));
    return listed ?? needsOf(this);
  }
}

/** The items of a document, in order. */
export const itemsOf = memoize((document: Document): readonly Item[] => {
  const kinds = Object.entries(document.declaration.items ?? {});
  const items = kinds.flatMap(([name, kind]) =>
    kind.read ? fromPack(document, name, kind.read(document)) : reader.items(document, name, kind),
  );
  return kinds.length > 1 ? items.sort((a, b) => a.range[0] - b.range[0]) : items;
});

/** Completes the items that a pack's own code has found. */
export function fromPack(document: Document, kind: string, found: readonly FoundItem[]): Item[] {
  const latest = new Map<string | undefined, Item>();
  const declared = document.declaration.items?.[kind];
  const syntax = declared?.id === undefined ? undefined : syntaxOf(declared);
  return found.map((each) => {
    const dropped = each.dropped ?? reader.dropped(document, each);
    const item = new ReadItem(document, kind, { ...each, dropped }, syntax?.keyOf(each.id));
    item.isTask = kind === "task";
    item.parent = latest.get(each.parent);
    item.passages.push({
      range: item.extent,
      text: document.sourceCode.text.slice(...item.extent),
    });
    latest.set(item.id, item);
    return item;
  });
}

/** How many of these are done. Undefined where there is none. */
export function progressOf(boxes: readonly (Pick<Box, "checked"> | undefined)[]) {
  const done = boxes.filter((box) => box?.checked).length;
  return boxes.length > 0 ? { done, total: boxes.length } : undefined;
}

/** Optional and dropped tasks do not count. */
export function progressIn(items: readonly Item[]) {
  const due = items.filter(({ isTask, optional }) => isTask && !optional);
  return progressOf(due.map(({ done }) => ({ checked: done })));
}

const ANY_ID = {};

/** Whether an ID as a user typed it is the item's, so that `t1` finds `T001`. */
export function isNamed(item: Item, id: string): boolean {
  return item.key === syntaxOf(declarationOf(item) ?? ANY_ID).keyOf(id);
}

/** An item in a message: its ID, if it has one, and the start of its words. */
export function describeItem(item: Pick<Item, "id" | "title">): string {
  const words = quote(shorten(item.title, 60));
  if (!hasId(item)) return words;
  return /\s\S+\s/.test(item.id) || item.title === "" ? quote(item.id) : `${item.id} ${words}`;
}

/** For the start of a message. A bare number would not say what it is. */
export function nameOf({ id, kind }: Pick<Item, "id" | "kind">): string {
  return /^\d/.test(id) ? `The ${kind} ${id}` : id;
}
