import type { Catalog, KnownKind } from "../config/catalog.ts";
import type { Document } from "../pack/document.ts";
import type { Visitor } from "../pack/rule.ts";
import { suggest } from "../text/phrases.ts";
import type { Node } from "../text/source-code.ts";

type Handlers = Readonly<Record<string, ((node: Node) => unknown) | undefined>>;
type Finders = Readonly<Record<string, ((document: Document) => readonly Node[]) | undefined>>;

/** Calls a visitor on the nodes that it names. No other part of the document is parsed for it. */
export function visit(
  visitor: Visitor | undefined,
  document: Document,
  kind: KnownKind,
  { visitable }: Catalog,
): void {
  const handlers = (visitor ?? {}) as Handlers;
  const calls: { name: string; node: Node }[] = [];
  for (const name in handlers) {
    if (!visitable.has(name)) {
      throw new Error(`it visits "${name}", which is no node. ${suggest(name, visitable)}`);
    }
    const find =
      (kind.declaration.nodes as Finders | undefined)?.[name] ??
      (kind.format.nodes as Finders | undefined)?.[name];
    for (const node of find?.(document) ?? []) calls.push({ name, node });
  }
  // Of two nodes that start together, the outer one goes first.
  if (calls.length > 1)
    calls.sort(({ node: a }, { node: b }) => a.range[0] - b.range[0] || b.range[1] - a.range[1]);

  rejectPromise(visitor);
  rejectPromise(handlers.Document?.(document));
  for (const { name, node } of calls) rejectPromise(handlers[name]?.(node));
  rejectPromise(handlers["Document:exit"]?.(document));
}

/** What an `async` rule reports would arrive after the run, and be lost without a word. */
export function rejectPromise(result: unknown): void {
  if (!(result instanceof Promise)) return;
  result.catch(() => undefined);
  throw new Error("it returned a promise, but rules are synchronous");
}
