import { distinctBy, escapePattern, groupBy, memoize, quote, Refusal, UsageError } from "#kernel";
import type { Document, Item, Mention, Node, Range } from "#kernel";
import { hasId } from "./compare.ts";
import { distinctItems } from "./distinct.ts";
import { keysOf, parentOf, respelt, split, syntaxOf } from "./ids.ts";
import { nameOf } from "./item.ts";
import { isOthers } from "./known.ts";
import { citedIn, declarationOf, needsOf } from "./links.ts";
import { PlanModel } from "./plan.ts";
import { protocolOf } from "./protocol.ts";
import { reader } from "./reader.ts";

// Where a plan speaks of an item, for renaming it and for an editor.

/** A place at which an item's ID stands. */
export interface Occurrence extends Node {
  readonly document: Document;
  readonly item: Item;
  readonly isDefinition: boolean;
  /** It is only one of the IDs that a range such as `FR-1–FR-4` takes in, so its `range` may be another's ID. */
  readonly isInRange?: boolean;
}

/** Every definition and citation of the plan's items. */
export const occurrencesIn = memoize((plan: PlanModel): Occurrence[] => {
  const definitions = distinctItems(plan).flatMap((item) => {
    const range = hasId(item) ? definitionOf(item) : undefined;
    return range ? { document: item.document, item, range, isDefinition: true } : [];
  });
  const kinds = new Set(plan.items.map(({ kind }) => kind));
  const citations = [...plan.documents, ...plan.companions].flatMap((document) =>
    [...kinds].flatMap((kind) => citationsIn(plan, document, kind)),
  );
  return distinctBy(
    [...definitions, ...citations],
    ({ document, item, range }) => `${document.path} ${range[0]} ${item.kind} ${item.key}`,
  );
});

/** A part may be defined by the last piece of its number alone, as in a numbered list. */
function definitionOf({ document, range: [start], id, parent }: Item): Range | undefined {
  const line = document.sourceCode.text.slice(start, document.sourceCode.lineAt(start).range[1]);
  const [, last] = split(id);
  const isByList =
    parent !== undefined &&
    !line.startsWith(id) &&
    new RegExp(String.raw`^${escapePattern(last)}[.)] `).test(line);
  const at = isByList ? 0 : line.slice(0, 60 + id.length).indexOf(id);
  return at === -1 ? undefined : [start + at, start + at + (isByList ? last : id).length];
}

function citationsIn(plan: PlanModel, document: Document, kind: string): Occurrence[] {
  if (plan.protocol.itemKind(kind)?.id === undefined) return [];
  const linked = plan
    .itemsIn(document)
    .flatMap((item) => [
      ...item.cites.filter((each) => each.kind === kind),
      ...(item.kind === kind ? needsOf(item) : []),
    ]);
  const own = linked.filter((each) => !isOthers(document, each));
  const mentions = [...own, ...mentionsInProse(document, kind)];
  const starts = new Set(mentions.flatMap(({ from }) => from ?? []));
  return mentions.flatMap((mention) =>
    keysOf(mention).flatMap((key) => {
      const item = plan.defined(kind).get(key);
      const isInRange = mention.from !== undefined || starts.has(key);
      return item ? { document, item, range: mention.range, isDefinition: false, isInRange } : [];
    }),
  );
}

/** Where any words of a document speak of a kind of item. A bare number counts only after a word that says what it is. */
export function mentionsInProse(document: Document, kind: string): Mention[] {
  const [protocol, words] = [protocolOf(document.kinds), reader.words(document)];
  const declared = protocol.itemKind(kind);
  if (declared?.id === undefined) return [];

  const label = new RegExp(String.raw`\b${escapePattern(kind)}s? $`, "i");
  const isLabelled = ({ range: [start] }: Mention) =>
    label.test(words.text.slice(Math.max(0, start - kind.length - 3), start));
  const named = syntaxOf(declared)
    .mentionsIn(words)
    .filter((each) => /^\D/.test(each.id) || isLabelled(each));
  const listed = protocol.links.flatMap((link) =>
    link.to === kind && link.after ? citedIn(document, link, [words]).mentions : [],
  );
  const all = new Map([...named, ...listed].map((each) => [each.range[0], each]));
  return [...all.values()]
    .filter((each) => !isOthers(document, each))
    .sort((a, b) => a.range[0] - b.range[0]);
}

/** The edits that give an item and its parts another ID, in every document of its plan. */
export function renameEdits(plan: PlanModel, item: Item, id: string) {
  const declared = declarationOf(item);
  if (declared?.id === undefined || !hasId(item))
    throw new Refusal(`${nameOf(item)} has no ID that can be renamed.`);
  const found = syntaxOf(declared).leading(`${id}.`);
  if (found?.id !== id)
    throw new UsageError(
      `${quote(id)} is not the ID of a ${item.kind}.`,
      `Give it the form of ${item.id}.`,
    );
  if (plan.defined(item.kind).has(found.key))
    throw new Refusal(`${id} is taken.`, "Choose a free ID.");

  const isPart = (each: Item) => each.kind === item.kind && each.id.startsWith(`${item.id}.`);
  const own = occurrencesIn(plan).filter((each) => each.item === item || isPart(each.item));
  const inRange = own.find((each) => each.isInRange && each.item === item);
  if (inRange) {
    const { line } = inRange.document.sourceCode.locate(inRange.range[0]);
    throw new Refusal(
      `${item.id} is cited as a part of a range, in ${inRange.document.path}:${line}.`,
      "Write that range out as a list first.",
    );
  }
  const definition = own.find((each) => each.isDefinition && each.item === item);
  const isByList = (each: Occurrence) =>
    each.isDefinition && each.document.sourceCode.getText(each) !== each.item.id;
  if (!definition || (isByList(definition) && parentOf(found.key) !== parentOf(item.key)))
    throw new Refusal(
      `${nameOf(item)} has its number from its place, so only a move can change that.`,
    );

  const edits = own.flatMap((each) => {
    const { document, range } = each;
    const typed = document.sourceCode.getText(each);
    if (isByList(each)) return each === definition ? { document, range, text: split(id)[1] } : [];
    // Of the parts that a range takes in, only those at its ends are written.
    if (each.isInRange && !typed.endsWith(each.item.id)) return [];
    return { document, range, text: respelt(typed, id + each.item.id.slice(item.id.length)) };
  });
  return [...groupBy(edits, ({ document }) => document)].map(([document, all]) => ({
    document,
    edits: all.map(({ range, text }) => ({ range, text })),
  }));
}
