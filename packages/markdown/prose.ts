// Views of a document's text in which every offset stays where it is, so a match has a true range.
import { countWhile, memoize } from "#kernel";
import type { Comment, Document, Line, Node } from "#kernel";
import { codeBlocksOf, markdownOf } from "./document.ts";

// A pattern that opens with a look behind is several times as slow, so these match a character first.

/** An escape, or a code span, which ends with its paragraph at the latest. */
const CODE_SPAN =
  /\\.|(`(?<!``)`{0,8})(?!`)((?:.|\n(?![ \t]*(?:\n|[-*+|#] |\d+[.)] ))){1,2000}?)(?<!`)\1(?!`)/g;
/** Struck text, an address, a link's target, the marks of emphasis and code, and quote marks. */
const MARKUP =
  /~~(?:[^~\n]|\n(?!\n)){1,2000}~~|\bhttps?:\/\/[^\s)>|]+|\((?<=\]\()[^()\s]*\)|<\/?(?:br|b|i|em|strong|code) ?\/?>|[*`\\]+|_(?<![^\W_]_)|_(?![^\W_])|^[ >]*>/gm;

export function blank(text: string): string {
  return text.includes("\n") ? text.replace(/[^\n]/g, " ") : " ".repeat(text.length);
}

function without(text: string, nodes: readonly Node[]): string {
  let [result, at] = ["", 0];
  for (const { range } of nodes.toSorted((a, b) => a.range[0] - b.range[0])) {
    if (range[0] < at) continue;
    result += text.slice(at, range[0]) + blank(text.slice(...range));
    at = range[1];
  }
  return result + text.slice(at);
}

/** The `#` comments of the frontmatter, then the HTML comments that are not shown as code. */
export function commentsOf(document: Document): Comment[] {
  const { text } = document.sourceCode;
  const bodyStart = markdownOf(document).frontmatter?.range[1] ?? 0;
  const comments: Comment[] = [];
  const inYaml = bodyStart > 0 ? text.slice(0, bodyStart).matchAll(/#(?<=^[ \t]*#)(.*)/gm) : [];
  for (const { 0: whole, 1: content = "", index } of inYaml)
    comments.push({ text: content, range: [index, index + whole.length] });
  if (!text.includes("<!--")) return comments;

  const code = codeBlocksOf(document);
  let nextCode = 0;
  const token = /\\.|`[^`\n]+`|<!--/g;
  token.lastIndex = bodyStart;
  for (let match = token.exec(text); match; match = token.exec(text)) {
    const start = match.index;
    while ((code[nextCode]?.range[1] ?? Infinity) <= start) nextCode++;
    if (match[0] !== "<!--" || (code[nextCode]?.range[0] ?? Infinity) <= start) continue;
    const end = text.indexOf("-->", start + 4);
    if (end === -1) break;
    comments.push({ text: text.slice(start + 4, end), range: [start, end + 3] });
    token.lastIndex = end + 3;
  }
  return comments;
}

/** The text without its code blocks and comments. */
export const visibleText = memoize((document: Document): string =>
  without(document.sourceCode.text, [...codeBlocksOf(document), ...commentsOf(document)]),
);

/**
 * The visible text, with a sign now and then where a block was taken out. A pattern with `\s*` in
 * it takes quadratic time on a long run of white space.
 */
const withCodeMarked = memoize((document: Document) =>
  visibleText(document).replace(/\s{200}/g, (run) => run.replace(/ (?=\n*$)/, "\uFFFC")),
);

const spansOf = memoize((document: Document): Line[] =>
  [...visibleText(document).matchAll(CODE_SPAN)].flatMap(({ 1: marks, 2: inner = "", index }) => {
    if (marks === undefined) return [];
    const text = inner.trim();
    const start = index + marks.length + inner.indexOf(text);
    return { text: text.replace(/\n[ \t>]*/g, " "), range: [start, start + text.length] };
  }),
);

/** The contents of the code spans of a document, or of one of its nodes, each with its range. */
export function codeSpansOf(document: Document, within?: Node): Line[] {
  return inside(spansOf(document), within);
}

/** Those of `lines`, which are in order, that start within a node. */
export function inside(lines: readonly Line[], within: Node | undefined): Line[] {
  const firstFrom = (offset: number) => countWhile(lines, ({ range }) => range[0] < offset);
  return lines.slice(...(within?.range.map(firstFrom) ?? []));
}

/** The text without any code, comments or quote marks. */
export const proseOf = memoize((document: Document) =>
  without(withCodeMarked(document), spansOf(document)).replace(/^[ >]*>/gm, blank),
);

/** What a reader takes in: the text without code blocks, comments, struck words or markup. */
export const wordsOf = memoize((document: Document) =>
  withCodeMarked(document).replace(MARKUP, blank).replaceAll("‑", "-"),
);
