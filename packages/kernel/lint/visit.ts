import { memoize } from "../memoize.ts";
import { packOf } from "../pack/document.ts";
import type { Document } from "../pack/document.ts";
import type { Item } from "../pack/plan.ts";
import type { Visitor } from "../pack/rule.ts";
import { suggest } from "../text/phrases.ts";
import type { Node } from "../text/source-code.ts";
import type { Host } from "./host.ts";

type Handlers = Readonly<Record<string, ((node: Node) => unknown) | undefined>>;
type Finders = Readonly<Record<string, ((document: Document) => readonly Node[]) | undefined>>;

const WHOLE_DOCUMENT = ["Document", "Document:exit"];

/** The nodes that have one meaning in every pack. */
const OF_THE_MODEL = new Map<string, (item: Item) => boolean>([
  ["Task", ({ isTask, kind }) => isTask || kind === "task"],
  ["Requirement", ({ kind }) => kind === "requirement"],
]);

/** Calls a visitor on the nodes that it names. No other part of the document is parsed for it. */
export function visit(visitor: Visitor, document: Document, workspace: Host): void {
  const { declaration, format } = document;
  const handlers = visitor as Handlers;
  const calls: { name: string; node: Node }[] = [];
  for (const name in handlers) {
    const isWanted = OF_THE_MODEL.get(name);
    const find =
      (declaration.nodes as Finders | undefined)?.[name] ??
      (format.nodes as Finders | undefined)?.[name] ??
      (isWanted && (() => workspace.planOf(document).itemsIn(document).filter(isWanted)));
    if (!find && !WHOLE_DOCUMENT.includes(name))
      assertNode(name, document, workspace.config.catalog);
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
  (catalog: Host["config"]["catalog"]) => new Set(catalog.allPacks().flatMap(({ nodes }) => nodes)),
);

/** A rule may visit a node that only other kinds have, but a misspelt one would never be called. */
function assertNode(name: string, { kind }: Document, catalog: Host["config"]["catalog"]): void {
  if (catalog.pack(packOf(kind)).nodes.includes(name) || nodesOf(catalog).has(name)) return;
  const advice = suggest(name, [...WHOLE_DOCUMENT, ...OF_THE_MODEL.keys(), ...nodesOf(catalog)]);
  throw new Error(`it visits "${name}", which is not a known node. ${advice}`);
}

/** What an `async` rule reports would arrive after the run, and be lost without a word. */
export function rejectPromise(result: unknown): void {
  if (!(result instanceof Promise)) return;
  result.catch(() => undefined);
  throw new Error("it returned a promise, but rules are synchronous");
}
