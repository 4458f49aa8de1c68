import { memoize } from "#kernel";
import type { Document, Range, SourceCode } from "#kernel";
import type { AnyBlock, Block, CodeBlock, Markdown, Section } from "./nodes.ts";
import { descend } from "./parse/blocks.ts";
import { readFrontmatter } from "./parse/frontmatter.ts";
import { fullBlocks, fullOutline } from "./parse/full-parser.ts";
import { plainText } from "./parse/inline.ts";
import { quickOutline } from "./parse/outline.ts";
import type { Heading } from "./parse/outline.ts";
import { quickBlocks } from "./parse/quick-blocks.ts";
import { withPlainSpaces } from "./parse/spaces.ts";
import { rejoinRows } from "./parse/tables.ts";

/** A document's frontmatter and outline. The body of a section is parsed when it is asked for. */
export const markdownOf = memoize((document: Document) => parseMarkdown(document.sourceCode));

/** Every block and list item of a document, at every depth. */
export const everyBlock = memoize((document: Document): readonly AnyBlock[] => {
  const { preamble, sections } = markdownOf(document);
  return descend([...preamble, ...sections.flatMap((section) => section.blocks)]);
});

/** A fence or an indent. */
const SIGN_OF_CODE = /```|~~~|\t|[ \u00A0\u202F\u3000]{4}/;

/** The code blocks of a document, at every depth. */
export const codeBlocksOf = memoize((document: Document): readonly CodeBlock[] => {
  const blocks = blocksNear(SIGN_OF_CODE, document.sourceCode, markdownOf(document));
  return descend(blocks).filter((block) => block.type === "CodeBlock");
});

/** The blocks of the preamble, and of the sections that have a sign. The others stay unparsed. */
export function blocksNear(sign: RegExp, { text }: SourceCode, markdown: Markdown): Block[] {
  const holding = markdown.sections.filter(({ body }) => sign.test(text.slice(...body)));
  return [...markdown.preamble, ...holding.flatMap((section) => section.blocks)];
}

export function parseMarkdown(typed: SourceCode): Markdown {
  const frontmatter = readFrontmatter(typed);
  const source = withPlainSpaces(typed);
  const { text } = source;
  const firstLine = frontmatter ? source.lineAt(frontmatter.range[1]).range[1] + 1 : 0;
  const start = Math.min(firstLine, text.length);
  const { headings, unclosedAt } = quickOutline(text, start) ?? fullOutline(text, start);

  const sections = sectionsUnder(headings, source);
  const line = unclosedAt === undefined ? undefined : typed.lineAt(unclosedAt);
  const name = line?.text.includes("<!--") ? "comment" : "code fence";
  const unclosed = line && ({ ...line, name } as const);
  const top: Range = [start, headings[0]?.range[0] ?? text.length];
  return new LazyMarkdown(frontmatter, sections, unclosed, () => parseBlocks(source, top));
}

/** The sections that a document would have if these lines were headings too. */
export function sectionsWith(document: Document, more: readonly Heading[]): Section[] {
  const headings = [...markdownOf(document).sections, ...more];
  headings.sort((a, b) => a.range[0] - b.range[0]);
  return sectionsUnder(headings, withPlainSpaces(document.sourceCode));
}

function sectionsUnder(headings: readonly Heading[], source: SourceCode): Section[] {
  const sections: LazySection[] = [];
  for (const [index, heading] of headings.entries()) {
    let parent = sections.at(-1);
    while (parent && parent.depth >= heading.depth) parent = parent.parent;
    const end = headings[index + 1]?.range[0] ?? source.text.length;
    sections.push(new LazySection(source, heading, end, parent));
  }
  return sections;
}

/**
 * All documents share one getter. V8 keeps a getter in the old generation, so one for each document
 * would hold its text until a full collection. The getter is an own property, which a copy takes.
 */
class LazyMarkdown implements Markdown {
  static readonly #preamble = {
    enumerable: true,
    get(this: LazyMarkdown) {
      return (this.#parsed ??= this.#parse());
    },
  };

  declare readonly preamble: readonly Block[];
  readonly #parse: () => Block[];
  #parsed: Block[] | undefined;

  constructor(
    readonly frontmatter: Markdown["frontmatter"],
    readonly sections: readonly Section[],
    readonly unclosed: Markdown["unclosed"],
    parsePreamble: () => Block[],
  ) {
    this.#parse = parsePreamble;
    Object.defineProperty(this, "preamble", LazyMarkdown.#preamble);
  }
}

function parseBlocks(source: SourceCode, range: Range): Block[] {
  return rejoinRows(source.text, quickBlocks(source, range) ?? fullBlocks(source.text, range));
}

class LazySection implements Section {
  readonly range: Range;
  readonly titleRange: Range;
  readonly title: string;
  readonly depth: number;
  readonly body: Range;
  readonly children: Section[] = [];
  private parsed: Block[] | undefined;

  constructor(
    private readonly source: SourceCode,
    { range, titleRange, depth }: Heading,
    end: number,
    readonly parent: LazySection | undefined,
  ) {
    this.range = range;
    this.titleRange = titleRange;
    this.title = plainText(source.text.slice(...titleRange));
    this.depth = depth;
    this.body = [range[1], end];
    parent?.children.push(this);
  }

  get blocks(): readonly Block[] {
    return (this.parsed ??= parseBlocks(this.source, this.body));
  }
}
