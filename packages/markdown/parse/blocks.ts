// Builds block nodes from their ranges. Both block parsers end here, so they agree by design.
import type { Node, Range } from "#kernel";
import type { Block, CodeBlock, List, ListItem, Paragraph, Phrase } from "../nodes.ts";
import { boxAt } from "./box.ts";
import { readInline } from "./inline.ts";
import type { Inline } from "./inline.ts";

/** Reads its markup on first use, since most text is never looked at. */
export class LazyPhrase implements Phrase {
  private inline: Inline | undefined;

  constructor(
    readonly range: Range,
    readonly raw: string,
  ) {}

  get text(): string {
    return (this.inline ??= readInline(this.raw)).text;
  }

  get code(): readonly string[] {
    return (this.inline ??= readInline(this.raw)).code;
  }
}

export class ParagraphNode extends LazyPhrase implements Paragraph {
  readonly type = "Paragraph";
  private readonly source: string;

  constructor(text: string, range: Range) {
    const source = text.slice(...range).trimEnd();
    super([range[0], range[0] + source.length], source.replace(/\n[ \t>]+/g, "\n"));
    this.source = source;
  }

  get lines(): Phrase[] {
    let offset = this.range[0];
    return this.source.split("\n").map((line) => {
      const content = line.replace(/^[ \t>]+/, "");
      const start = offset + line.length - content.length;
      const raw = content.trimEnd();
      offset += line.length + 1;
      return new LazyPhrase([start, start + raw.length], raw);
    });
  }
}

export class ListItemNode extends LazyPhrase implements ListItem {
  readonly type = "ListItem";
  readonly checkbox: ListItem["checkbox"];

  constructor(
    start: number,
    readonly marker: string,
    readonly blocks: readonly Block[],
  ) {
    const lead = blocks[0]?.type === "Paragraph" ? blocks[0] : undefined;
    const box = lead && boxAt(lead.raw);
    const end = blocks.at(-1)?.range[1] ?? start + marker.length;
    super([start, end], box ? lead.raw.slice(box.length).trimStart() : (lead?.raw ?? ""));
    const at = lead?.range[0] ?? 0;
    this.checkbox = box && { range: [at, at + box.length], checked: box.checked };
  }
}

export function list(items: readonly ListItem[]): List {
  return { type: "List", range: spanOf(items), items };
}

export function spanOf(nodes: readonly Node[]): Range {
  return [nodes[0]?.range[0] ?? 0, nodes.at(-1)?.range[1] ?? 0];
}

export function codeBlock(range: Range, info: string, lines: readonly string[]): CodeBlock {
  return { type: "CodeBlock", range, language: info.toLowerCase(), value: lines.join("\n") };
}

/** The blocks, and every block and list item inside them, in document order. */
export function descend(blocks: readonly Block[]): (Block | ListItem)[] {
  const found: (Block | ListItem)[] = [];
  const add = (node: Block | ListItem) => {
    found.push(node);
    if (node.type === "List") node.items.forEach(add);
    else if ("blocks" in node) node.blocks.forEach(add);
  };
  blocks.forEach(add);
  return found;
}
