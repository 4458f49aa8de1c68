import type { Catalog, KnownKind } from "../config/catalog.ts";
import { memoize } from "../memoize.ts";
import type { Document } from "../pack/document.ts";
import type { Visitor } from "../pack/rule.ts";
import { suggest } from "../text/phrases.ts";
import type { Node } from "../text/source-code.ts";

type Handlers = Readonly<Record<string, ((node: Node) => unknown) | undefined>>;
type Finders = Readonly<Record<string, ((document: Document) => readonly Node[]) | undefined>>;

const WHOLE_DOCUMENT = ["Document", "Document:exit"];

/** Calls a visitor on the nodes that it names. No other part of the document is parsed for it. */
export function visit(
  visitor: Visitor | undefined,
  document: Document,
  kind: KnownKind,
  catalog: Catalog,
): void {
  const { declaration, format } = kind.load();
  const handlers = (visitor ?? {}) as Handlers;
  const calls: { name: string; node: Node }[] = [];
  for (const name in handlers) {
    const find =
      (declaration.nodes as Finders | undefined)?.[name] ??
      (format.nodes as Finders | undefined)?.[name];
    if (!find && !WHOLE_DOCUMENT.includes(name)) assertNode(name, kind, catalog);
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

const nodesOf = memoize(
  (catalog: Catalog) => new Set(catalog.allPacks().flatMap(({ nodes }) => nodes)),
);

/** A rule may visit a node that only other kinds have, but a misspelt one would never be called. */
function assertNode(name: string, kind: KnownKind, catalog: Catalog): void {
  if (catalog.pack(kind.pack).nodes.includes(name) || nodesOf(catalog).has(name)) return;
  const advice = suggest(name, [...WHOLE_DOCUMENT, ...nodesOf(catalog)]);
  throw new Error(`it visits "${name}", which is not a known node. ${advice}`);
}

/** What an `async` rule reports would arrive after the run, and be lost without a word. */
export function rejectPromise(result: unknown): void {
  if (!(result instanceof Promise)) return;
  result.catch(() => undefined);
  throw new Error("it returned a promise, but rules are synchronous");
}
