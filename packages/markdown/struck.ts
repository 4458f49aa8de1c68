import { countWhile, memoize } from "#kernel";
import type { Document, Item, Node, TextEdit } from "#kernel";
import { escapeText } from "./escape.ts";
import { withoutBox } from "./parse/box.ts";
import { plainText } from "./parse/inline.ts";
import { ownWords, statementsOf } from "./statements.ts";
import type { Statement } from "./statements.ts";

// An item is given up by striking it out, and writing the reason after it.

/** The words after an item that is struck out. Other struck words only correct its title. */
const STRUCK = /^(?:\W{0,4}~~.*?~~|(?:[^\s~]+\s){1,4}?~~.*?~~(?=[\s*]*(?:$|[(（—–:-])))(.*)/s;

/** Undefined where the statement is not struck out, and empty where it gives no reason. */
export function reasonIn({ sourceCode }: Document, { form, range, raw }: Statement) {
  const typed = form === "heading" ? sourceCode.text.slice(...range).replace(/^#+\s+/, "") : raw;
  const rest = typed.includes("~~") ? STRUCK.exec(withoutBox(typed).trim())?.[1] : undefined;
  const words = rest && plainText(rest).replace(/^[\s:—–|-]+/, "");
  return words?.replace(/^[(（](.*)[)）]$/s, "$1").replace(/^dropped(?::\s*|$)/i, "");
}

export function droppedAt(document: Document, node: Node): string | undefined {
  const statement = document.sourceCode.text.includes("~~") && statementAt(document, node);
  return statement ? reasonIn(document, statement) : undefined;
}

export function strikeOut(item: Item, reason: string): TextEdit[] | undefined {
  const { document, isTask } = item;
  const statement = statementAt(document, item);
  if (!statement || (statement.form === "heading" && !isTask)) return undefined;
  const [start, end] = ownWords(statement);
  const whole = document.sourceCode.text.slice(start, end).trimEnd();
  const typed = whole.replace(/\s#+$|\n[-=]+$/, "").trimEnd();
  const words = withoutBox(typed.replace(/^#+\s+/, "")).replace(/^(?:\\?\*(?= ))?\s*/, "");
  const [from, to] = [start + typed.length - words.length, start + typed.length];
  const note = { range: [to, to], text: ` Dropped: ${escapeText(reason)}` } as const;
  if (item.dropped !== undefined) return [note];
  // Struck words cannot be nested.
  if (words.includes("~~")) return undefined;
  return [
    { range: [from, from], text: "~~" },
    { ...note, text: `~~${note.text}` },
  ];
}

/** The list item or the heading in whose first words a node starts. */
function statementAt(document: Document, { range: [at] }: Node): Statement | undefined {
  const leads = leadsOf(document);
  const statement = leads[countWhile(leads, ({ range }) => range[0] <= at) - 1];
  return statement && at < ownWords(statement)[1] ? statement : undefined;
}

const leadsOf = memoize((document: Document) =>
  statementsOf(document)
    .flatMap(({ all }) => all)
    .filter(({ form }) => form === "item" || form === "heading"),
);
