import { SourceCode } from "#kernel";
import type { Line, Range } from "#kernel";
import { parseMarkdown } from "./document.ts";
import type { AnyBlock, Phrase } from "./nodes.ts";
import { descend } from "./parse/blocks.ts";
import { readInline } from "./parse/inline.ts";

const DEFINED = /\]:\s*<?((?<=<)[^<>\n]+|[^\s<>]+)/dg;
const ATTRIBUTE = /<(?:a|img)\s[^<>]*?\b(?:href|src)=["']([^"'<>]+)/dg;

/** The target of every link, image and link definition, as typed. Code holds none. */
export function linksOf(text: string): Line[] {
  const sourceCode = new SourceCode(text);
  const { preamble, sections } = parseMarkdown(sourceCode);
  const blocks = descend([...preamble, ...sections.flatMap((section) => section.blocks)]);
  return [...sections, ...blocks.flatMap(cellsOrSelf)].flatMap((node) => {
    const type = "type" in node ? node.type : "Paragraph";
    return targetsIn(sourceCode.getText(node), type).map(([start, end]): Line => {
      const range = [node.range[0] + start, node.range[0] + end] as const;
      return { range, text: sourceCode.text.slice(...range) };
    });
  });
}

function targetsIn(typed: string, type: string): readonly Range[] {
  const matching = (pattern: RegExp) =>
    [...typed.matchAll(pattern)].flatMap(({ indices }) => (indices?.[1] ? [indices[1]] : []));
  if (type === "Paragraph") return [...readInline(typed).targets, ...matching(ATTRIBUTE)];
  if (type === "Definition") return matching(DEFINED).slice(0, 1);
  return type === "Html" ? matching(ATTRIBUTE) : [];
}

/** Markup does not reach from one cell of a table into the next. */
function cellsOrSelf(node: AnyBlock): readonly (AnyBlock | Phrase)[] {
  return node.type === "Table" ? [node.header, ...node.rows].flatMap(({ cells }) => cells) : [node];
}
