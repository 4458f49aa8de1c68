// Free-form plans say the same thing as a list item, a table row, a line or a subheading.
// A statement is any one of those, so that a pack can read them all alike.
import { escapePattern, memoize } from "#kernel";
import type { Box, Document, Line, Node, Range, SourceCode } from "#kernel";
import { markdownOf, parseMarkdown } from "./document.ts";
import type { Block, ListItem, Markdown, Paragraph, Phrase, Section, Table } from "./nodes.ts";
import { LazyPhrase } from "./parse/blocks.ts";
import { boxAt } from "./parse/box.ts";

export interface Statement extends Node {
  readonly form: "heading" | "item" | "row" | "paragraph" | "code";
  /** Its own words. A row's cells are joined by ` | `. */
  readonly text: string;
  /** The same, as typed. */
  readonly raw: string;
  /** Its code spans, or the text of a code block. */
  readonly code: readonly string[];
  /** A row's cells, each with the heading of its column. */
  readonly cells: readonly { readonly column: string; readonly cell: Phrase }[];
  /** A paragraph's lines, or those of an item's first paragraph. */
  readonly lines: readonly Phrase[];
  readonly checkbox: ListItem["checkbox"];
  /** The list, table or section that it is one of. */
  readonly group: Node;
  /** What a heading or an item holds. */
  readonly children: readonly Statement[];
  /** It and all that it holds, in document order. */
  readonly all: readonly Statement[];
}

/** The statements of a section, or of a found section's parts. Subsections among them nest. */
export function statementsIn(parts: readonly Section[] = []): Statement[] {
  const included = new Set(parts);
  const tops = parts.filter(({ parent }) => !parent || !included.has(parent));
  return tops.flatMap((top) => within(top, (section) => included.has(section)));
}

/** The statements of a whole document: those above its first heading, and then its top headings. */
export const statementsOf = memoize((document: Document) => topsOf(markdownOf(document)));

/** The same for a file that no pack claims. */
export function statementsOfText(source: SourceCode): Statement[] {
  return topsOf(parseMarkdown(source));
}

function topsOf({ preamble, sections }: Markdown): Statement[] {
  const children = sections.filter(({ parent }) => !parent);
  return within({ range: [0, 0], blocks: preamble, children }, () => true);
}

/** Whether a question is ticked or struck out. "~~Redis~~ Valkey or SQLite?" is still a question. */
export function isAnswered({ raw, checkbox }: Statement): boolean {
  const isStruck = raw.startsWith("~~") && !/[?？](?!\w)/.test(raw.replace(/~~.*?~~/gs, ""));
  return isStruck || checkbox?.checked === true;
}

/** The text of a row's cell in the first column whose title matches. */
export function cellUnder({ cells }: Statement, title: RegExp): string | undefined {
  return cells.find(({ column }) => title.test(column))?.cell.text;
}

/** A text less its ID, in any case, and the marks that set the ID off. */
export function withoutId(text: string, id = ""): string {
  const at = text.toUpperCase().indexOf(id.toUpperCase());
  const rest = at === -1 ? text : text.slice(0, at) + text.slice(at + id.length);
  return rest.replace(/^[\s:：|.)\]—–-]+/, "");
}

/** Where a statement's own words stand: for an item, its first paragraph with the box. */
export function ownWords({ range, lines }: Statement): Range {
  return [lines[0]?.range[0] ?? range[0], lines.at(-1)?.range[1] ?? range[1]];
}

/** The box that opens an item, a heading or any cell of a row. */
export function boxOf({ sourceCode }: Document, statement: Statement): Box | undefined {
  const { form, cells } = statement;
  if (form === "paragraph" || form === "code") return undefined;
  const places = form === "row" ? cells.map(({ cell }) => cell.range) : [ownWords(statement)];
  for (const [start, end] of places) {
    const words = sourceCode.text.slice(start, end).replace(/^#+\s+/, "");
    const [box, at] = [boxAt(words), end - words.length];
    if (box) return { range: [at + box.mark[0], at + box.mark[1]], checked: box.checked };
  }
  return undefined;
}

function within(
  holder: Pick<Section, "range" | "blocks" | "children">,
  includes: (section: Section) => boolean,
): Statement[] {
  const headings = holder.children.filter(includes).map((child) => {
    const { range, title: text } = child;
    return statement("heading", { range, text }, holder, { children: within(child, includes) });
  });
  return [...ofBlocks(holder.blocks, holder), ...headings];
}

function ofBlocks(blocks: readonly Block[], holder: Node): Statement[] {
  return blocks.flatMap((block): Statement | Statement[] => {
    switch (block.type) {
      case "Paragraph":
        return statement("paragraph", block, holder, { lines: typedLines(block) });
      case "List":
        return block.items.map((item) => ofItem(item, block));
      case "Table":
        return ofTable(block);
      case "CodeBlock": {
        const { range, value } = block;
        return statement("code", { range, text: value, code: [value] }, holder);
      }
      case "Quote":
        return ofBlocks(block.blocks, holder);
      default:
        return [];
    }
  });
}

/**
 * A formatter joins lines such as `AC1: …` and `AC2: …`. So where a paragraph opens with an ID and
 * a colon, each later ID that is dressed in the same way starts a line.
 */
function typedLines({ raw, lines }: Paragraph): readonly Phrase[] {
  const [, start, end] = /^(\**[A-Za-z]{1,9}-?)\d{1,9}(\**:\**)\s/.exec(raw) ?? [];
  if (start === undefined || end === undefined) return lines;
  const next = new RegExp(`(?<= )(?=${escapePattern(start)}\\d{1,9}${escapePattern(end)}(?: |$))`);
  return lines.flatMap((line) => {
    let offset = line.range[0];
    return line.raw.split(next).map((piece) => {
      const [from, text] = [offset, piece.trimEnd()];
      offset += piece.length;
      return new LazyPhrase([from, from + text.length], text);
    });
  });
}

function ofItem(item: ListItem, list: Node): Statement {
  const { checkbox, blocks } = item;
  const lead = blocks[0]?.type === "Paragraph" ? blocks[0] : undefined;
  const children = ofBlocks(lead ? blocks.slice(1) : blocks, item);
  return statement("item", item, list, { checkbox, lines: lead?.lines, children });
}

function ofTable(table: Table): Statement[] {
  return table.rows.map(({ range, cells }) => {
    const joined = (key: "text" | "raw") => cells.map((cell) => cell[key]).join(" | ");
    const code = cells.flatMap((cell) => cell.code);
    const words = { range, text: joined("text"), raw: joined("raw"), code };
    const named = cells.map((cell, at) => ({ cell, column: table.header.cells[at]?.text ?? "" }));
    return statement("row", words, table, { cells: named });
  });
}

function statement(
  form: Statement["form"],
  { range, text, raw = text, code = [] }: Partial<Phrase> & Line,
  group: Node,
  { cells = [], lines = [], checkbox, children = [] }: Partial<Statement> = {},
): Statement {
  const all: Statement[] = [];
  const result = { form, range, text, raw, code, cells, lines, checkbox, group, children, all };
  all.push(result);
  for (const child of children) for (const inner of child.all) all.push(inner);
  return result;
}
