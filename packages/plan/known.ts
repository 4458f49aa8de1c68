// Tells whether a cited ID exists, with the benefit of the doubt where a pack asks for it.
import { memoize, memoizeBy } from "#kernel";
import type { Document, DocumentKind, Mention, Node } from "#kernel";
import { allKeysOf, parentOf, syntaxOf } from "./ids.ts";
import type { PlanModel } from "./plan.ts";
import { reader } from "./reader.ts";

const elsewhereOf = memoize(({ items = {} }: DocumentKind) =>
  Object.values(items).flatMap(({ elsewhere }) =>
    elsewhere ? new RegExp(`(?:${elsewhere})[^.\\n]*$`, "i") : [],
  ),
);

/** As in "FR-1 of spec 003", "Task 7 of the previous plan" and "FR-1 was removed". */
const ELSEWHERE_AFTER =
  /^\s{0,3}\(?(?:(?:of|from|in) )?(?:(?:spec|feature) #?\d|(?:the )?(?!the |this )[\w-]+ (?:spec|feature|plan)\b(?!\.md))|^\W{0,3}(?:(?:was|is|were) )?(?:removed|dropped|deleted|retired|withdrawn)\b/i;
/** A line up to its first word in lower case, which is where a definition has its IDs. */
const OPENING = /^(?:[^\n\S]{0,12}[-+] \[[^\]\n]{0,2}\])?(?:[^a-z\n]|(?<=\d)[a-z]){1,50}/gm;

interface Reading {
  readonly kind: string;
  /** The one that cites. */
  readonly document: Document;
  readonly lenient?: boolean | undefined;
}

export function isKnown(plan: PlanModel, { key, range }: Mention, reading: Reading): boolean {
  const { kind, document, lenient } = reading;
  const [defined, parent] = [plan.defined(kind), parentOf(key)];
  // A task that is not read has its own warning.
  if (defined.has(key) || plan.unreadTasks.some((task) => task.key === key)) return true;
  if (!lenient) return false;
  const children = plan.children(kind);
  // A part that is not numbered in the document may still be cited by its place.
  if (children.has(key) || (defined.has(parent) && (/\D$/.test(key) || !children.has(parent))))
    return true;

  return isOthers(document, { range }) || openingKeys(plan, kind).has(key);
}

/** Whether the words around a mention give it to another plan, or to the past. */
export function isOthers(document: Document, { range: [start, end] }: Node): boolean {
  const { text } = reader.words(document);
  const before = text.slice(Math.max(0, start - 40), start);
  return (
    elsewhereOf(document.declaration).some((pattern) => pattern.test(before)) ||
    ELSEWHERE_AFTER.test(text.slice(end, end + 60))
  );
}

/** The IDs that open a line where such items are defined, in a form that is not read as an item. */
const openingKeys = memoizeBy((plan: PlanModel, kind: string) => {
  const declaration = plan.protocol.itemKind(kind);
  const documents = declaration && !declaration.read ? plan.documentsWith(kind) : [];
  const openings = documents.flatMap((each) => reader.words(each).text.match(OPENING) ?? []);
  const syntax = syntaxOf(declaration ?? {});
  // Among boxes, only a box or a heading defines anything.
  const defining = openings.filter(
    (text) => declaration?.checkbox !== true || /^(?:#|\s*[-+] \[)/.test(text),
  );
  return allKeysOf(defining.flatMap((text) => syntax.mentionsIn({ text, range: [0, 0] })));
});
