import { memoize, packOf } from "#kernel";
import type { Citing, Document, DocumentKind, ItemKind } from "#kernel";

// One pack's declarations.

/** Items of the kind `from` cite those of the kind `to`. */
export interface Link extends Citing {
  readonly from: string;
  readonly to: string;
}

export const linksIn = memoize(({ items = {} }: DocumentKind): Link[] =>
  Object.entries(items).flatMap(([from, { cites = {} }]) =>
    Object.entries(cites).map(([to, citing]) => ({ ...citing, from, to })),
  ),
);

export class Protocol {
  /** @param kinds By their full IDs. */
  constructor(readonly kinds: Document["kinds"]) {}

  get pack(): string {
    return packOf(Object.keys(this.kinds)[0] ?? "");
  }

  /** The IDs of the kinds that pass a test. */
  kindsWith(test: (kind: DocumentKind) => unknown): string[] {
    return Object.entries(this.kinds).flatMap(([id, kind]) => (test(kind) ? id : []));
  }

  /** The IDs of the kinds that declare an item with an ID, which passes a test. */
  kindsWithItem(test: (item: ItemKind, name: string) => unknown): string[] {
    return this.kindsWith(({ items = {} }) =>
      Object.entries(items).some(([name, item]) => item.id !== undefined && test(item, name)),
    );
  }

  get kindsWithBoxes(): string[] {
    return this.kindsWith(({ items = {} }) =>
      Object.values(items).some(({ checkbox }) => checkbox),
    );
  }

  get links(): Link[] {
    return Object.values(this.kinds).flatMap(linksIn);
  }

  /** The first declaration of a kind of item. */
  itemKind(name: string): ItemKind | undefined {
    return Object.values(this.kinds).find(({ items }) => items?.[name])?.items?.[name];
  }
}

export const protocolOf = memoize((kinds: Document["kinds"]) => new Protocol(kinds));
