// Free-form plans say the same thing as a list item, a table row, a line or a subheading.
// A statement is any one of those, so that a pack can read them all alike.
import { escapePattern, memoize } from "#kernel";
import type { Document, Node, SourceCode } from "#kernel";
import { markdownOf, parseMarkdown } from "./document.ts";
import type { Block, CodeBlock, ListItem, Markdown, Paragraph, Phrase, Section } from "./nodes.ts";
import { LazyPhrase } from "./parse/blocks.ts";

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

function within(
  holder: Pick<Section, "range" | "blocks" | "children">,
  includes: (section: Section) => boolean,
): Statement[] {
  const headings = holder.children.filter(includes).map((child) => {
    const { range, title: text } = child;
    return statement("heading", { range, text }, holder, within(child, includes));
  });
  return [...ofBlocks(holder.blocks, holder), ...headings];
}

function ofBlocks(blocks: readonly Block[], holder: Node): Statement[] {
  return blocks.flatMap((block): Statement[] => {
    switch (block.type) {
      case "Paragraph":
        return [statement("paragraph", { ...wordsOf(block), lines: typedLines(block) }, holder)];
      case "List":
        return block.items.map((item) => ofItem(item, block));
      case "Table":
        return block.rows.map(({ range, cells: all }) => {
          const cells = all.map((cell, index) => ({
            cell,
            column: block.header.cells[index]?.text ?? "",
          }));
          const [text, raw] = (["text", "raw"] as const).map((key) =>
            all.map((cell) => cell[key]).join(" | "),
          );
          return statement(
            "row",
            { range, text: text ?? "", raw, cells, code: all.flatMap((c) => c.code) },
            block,
          );
        });
      case "CodeBlock":
        return [ofCode(block, holder)];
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
  const { range, text, raw, code, checkbox, blocks } = item;
  const lead = blocks[0]?.type === "Paragraph" ? blocks[0] : undefined;
  const own = { range, text, raw, code, checkbox, lines: lead?.lines };
  return statement("item", own, list, ofBlocks(lead ? blocks.slice(1) : blocks, item));
}

function ofCode({ range, value }: CodeBlock, holder: Node): Statement {
  return statement("code", { range, text: value, code: [value] }, holder);
}

function wordsOf({ range, text, raw, code }: Phrase) {
  return { range, text, raw, code };
}

function statement(
  form: Statement["form"],
  own: Partial<Statement> & Pick<Statement, "range" | "text">,
  group: Node,
  children: readonly Statement[] = [],
): Statement {
  const { range, text, raw = text, code = [], cells = [], lines = [], checkbox } = own;
  const all: Statement[] = [];
  const result = { form, range, text, raw, code, cells, lines, checkbox, group, children, all };
  all.push(result);
  for (const child of children) for (const inner of child.all) all.push(inner);
  return result;
}
