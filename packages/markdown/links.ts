import { SourceCode } from "#kernel";
import type { Line, Node } from "#kernel";
import { parseMarkdown } from "./document.ts";
import type { Block, ListItem, Phrase } from "./nodes.ts";
import { descend } from "./parse/blocks.ts";
import { readInline } from "./parse/inline.ts";

const DEFINED = /\]:\s*<?((?<=<)[^<>\n]+|[^\s<>]+)/dg;
const ATTRIBUTE = /<(?:a|img)\s[^<>]*?\b(?:href|src)=["']([^"'<>]+)/dg;

/** The target of every link, image and link definition, as typed. Code holds none. */
export function linksOf(text: string): Line[] {
  const sourceCode = new SourceCode(text);
  const { preamble, sections } = parseMarkdown(sourceCode);
  const matching = (node: Node, pattern: RegExp) =>
    [...sourceCode.getText(node).matchAll(pattern)].flatMap(({ indices }) =>
      indices?.[1] ? [indices[1]] : [],
    );

  const nodes = [
    ...sections,
    ...descend([...preamble, ...sections.flatMap(({ blocks }) => blocks)]).flatMap(cellsOrSelf),
  ];
  return nodes.flatMap((node) => {
    const type = "type" in node ? node.type : "Paragraph";
    const isInline = type === "Paragraph";
    const ranges = [
      ...(isInline ? readInline(sourceCode.getText(node)).targets : []),
      ...(isInline || type === "Html" ? matching(node, ATTRIBUTE) : []),
      ...(type === "Definition" ? matching(node, DEFINED).slice(0, 1) : []),
    ];
    return ranges.map(([start, end]): Line => {
      const range = [node.range[0] + start, node.range[0] + end] as const;
      return { range, text: sourceCode.text.slice(...range) };
    });
  });
}

/** Markup does not reach from one cell of a table into the next. */
function cellsOrSelf(node: Block | ListItem): readonly (Block | ListItem | Phrase)[] {
  return node.type === "Table" ? [node.header, ...node.rows].flatMap(({ cells }) => cells) : [node];
}
