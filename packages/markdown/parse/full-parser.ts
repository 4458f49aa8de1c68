// Block structure by micromark, for whatever the two quick passes decline.
import type { Event, Token } from "micromark-util-types";
import type { Range } from "#kernel";
import type { Block, ListItem } from "../nodes.ts";
import { codeBlock, list, ListItemNode, ParagraphNode } from "./blocks.ts";
import { gfmTables, micromark } from "./micromark.ts";
import type { Heading, Outline } from "./outline.ts";
import { table } from "./tables.ts";

/** Inline markup is read on demand. Here it would only cost time, some of it quadratic. */
const INLINE_CONSTRUCTS = [
  ...["attention", "autolink", "characterEscape", "characterReference", "codeText"],
  ...["hardBreakEscape", "htmlText", "labelEnd", "labelStartImage", "labelStartLink"],
];

/** A micromark token with the tokens inside it. */
interface Tree {
  readonly type: Token["type"] | "root";
  readonly range: Range;
  readonly children: Tree[];
}

function tokenize(text: string, [start, end]: Range): Tree[] {
  const { parse, postprocess, preprocess } = micromark();
  const extensions = [gfmTables().gfmTable(), { disable: { null: INLINE_CONSTRUCTS } }];
  // micromark drops a byte order mark at the start, which would shift every offset.
  const chunks = preprocess()(text.slice(start, end).replace(/^\uFEFF/, "x"), undefined, true);
  const events: Event[] = postprocess(parse({ extensions }).document().write(chunks));

  const root: Tree = { type: "root", range: [start, end], children: [] };
  const open = [root];
  for (const [step, token] of events) {
    if (step === "exit") {
      open.pop();
      continue;
    }
    const range: Range = [start + token.start.offset, start + token.end.offset];
    const tree = { type: token.type, range, children: [] };
    open.at(-1)?.children.push(tree);
    open.push(tree);
  }
  return root.children;
}

function find(tree: Tree, type: Tree["type"]): Tree[] {
  return tree.children.flatMap((child) => (child.type === type ? [child] : find(child, type)));
}

export function fullOutline(text: string, start: number): Outline {
  const trees = tokenize(text, [start, text.length]);
  const headings = trees.flatMap((tree): Heading[] => {
    const { type, range } = tree;
    if (type === "atxHeading") {
      const marks = find(tree, "atxHeadingSequence")[0]?.range ?? range;
      const titleRange = find(tree, "atxHeadingText")[0]?.range ?? [marks[1], marks[1]];
      return [{ range, titleRange, depth: marks[1] - marks[0] }];
    }
    if (type !== "setextHeading") return [];
    const titleRange = find(tree, "setextHeadingText")[0]?.range ?? range;
    const typed = text.slice(...range).trimEnd();
    const depth = typed.endsWith("=") ? 1 : 2;
    return [{ range: [titleRange[0], range[1]], titleRange, depth }];
  });

  const last = trees.findLast(({ type }) => type === "codeFenced" || type === "htmlFlow");
  const isOpen =
    last?.type === "codeFenced"
      ? find(last, "codeFencedFence").length < 2
      : last && /^\s*<!--(?!.*-->)/s.test(text.slice(...last.range));
  return { headings, unclosedAt: isOpen ? last?.range[0] : undefined };
}

export function fullBlocks(text: string, range: Range): Block[] {
  return blocksOf(text, tokenize(text, range));
}

function blocksOf(text: string, trees: readonly Tree[]): Block[] {
  return trees.flatMap((tree): Block[] => {
    const { range, children } = tree;
    switch (tree.type) {
      // Only a heading inside a list or a quote comes here, and there it is only text.
      case "atxHeading":
      case "setextHeading":
      case "content":
        return blocksOf(text, children);
      case "paragraph":
      case "atxHeadingText":
      case "setextHeadingText":
        return [new ParagraphNode(text, range)];
      case "listOrdered":
      case "listUnordered":
        return [list(itemsOf(text, children))];
      case "table": {
        const [head = tree, ...rows] = find(tree, "tableRow");
        return [table(text, range, head, rows)];
      }
      case "codeFenced":
      case "codeIndented": {
        const [info] = find(tree, "codeFencedFenceInfo");
        return [codeBlock(range, info ? text.slice(...info.range) : "", codeLines(text, tree))];
      }
      case "blockQuote":
        return [{ type: "Quote", range, blocks: blocksOf(text, children) }];
      case "htmlFlow":
        return [{ type: "Html", range }];
      case "definition":
        return [{ type: "Definition", range }];
      default:
        return [];
    }
  });
}

/** A blank line has no token of its own, and shows only as a gap between two that have. */
function codeLines(text: string, tree: Tree): string[] {
  return find(tree, "codeFlowValue").flatMap(({ range }, index, all) => {
    const gap = text.slice(all[index - 1]?.range[1] ?? range[0], range[0]);
    return [...gap.split("\n").slice(2).fill(""), text.slice(...range)];
  });
}

/** micromark has no token for an item, only for the prefix that starts one. */
function itemsOf(text: string, trees: readonly Tree[]): ListItem[] {
  const starts = trees.flatMap(({ type }, index) => (type === "listItemPrefix" ? [index] : []));
  return starts.map((start, index) => {
    const [from, to] = trees[start]?.range ?? [0, 0];
    const blocks = blocksOf(text, trees.slice(start + 1, starts[index + 1]));
    return new ListItemNode(from, text.slice(from, to).trim(), blocks);
  });
}
