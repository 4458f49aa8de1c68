// Reads the bodies that most sections have: paragraphs, lists, piped tables, fences, quotes and comments.
// micromark takes many times as long, and most of that before it has warmed up.
import type { Line, Range, SourceCode } from "#kernel";
import type { Block, ListItem } from "../nodes.ts";
import { codeBlock, list, ListItemNode, ParagraphNode, spanOf } from "./blocks.ts";
import { table } from "./tables.ts";

/** The start of a line that can be nothing but text. */
const PROSE =
  /^(?:(?!\d{1,9}[.)](?:\s|$))[a-z\d("'\u00a1-\ufe0f]|[*_`]{1,2}[a-z\d.\u00a1-\ufe0f[]|\[[^[\]\\]*\][ (*])/i;
const ITEM = /^( {0,3})([-+*]|\d{1,9}[.)]) /;
/** These may follow a paragraph with no blank line between. */
const INTERRUPTION = /^(?: {0,3}(?:[-+*]|1[.)]) |```)/;
const FENCE = /^(`{3,})([\w+#.-]*)$/;
const DELIMITER_ROW = /^\|(?: *:?-+:? *\|)+ *$/;
const MAX_DEPTH = 8;

/** Undefined where `range` holds anything else. */
export function quickBlocks(source: SourceCode, range: Range): Block[] | undefined {
  return new BlockReader(source.text, source.lines(range), 0).read();
}

function isBlank({ text }: Line): boolean {
  return !/[^ \t]/.test(text);
}

function without(width: number, { text, range }: Line): Line {
  return { text: text.slice(width), range: [Math.min(range[0] + width, range[1]), range[1]] };
}

/** Reads the lines of a section, a list item or a quote. Each method gives undefined for what it is not sure of. */
class BlockReader {
  private at = 0;

  constructor(
    private readonly text: string,
    private readonly lines: readonly Line[],
    private readonly depth: number,
  ) {}

  read(): Block[] | undefined {
    const blocks: Block[] = [];
    for (let line; (line = this.lines[this.at]);) {
      if (isBlank(line) || (this.depth === 0 && line.text === "---")) {
        this.at++;
        continue;
      }
      const block = this.blockAt(line.text);
      if (!block) return undefined;
      blocks.push(block);
    }
    return blocks;
  }

  private blockAt(first: string): Block | undefined {
    if (PROSE.test(first)) return this.paragraph();
    if (ITEM.test(first)) return this.list();
    if (FENCE.test(first)) return this.fence(first);
    if (this.depth > 0) return undefined;
    if (first.startsWith("|")) return this.table();
    if (first.startsWith(">")) return this.quote();
    return first.startsWith("<!--") ? this.comment() : undefined;
  }

  /** Takes the line in hand, and those after it that belong. */
  private take(belongs: (line: Line) => boolean): Line[] {
    const start = this.at++;
    for (let line; (line = this.lines[this.at]) && belongs(line);) this.at++;
    return this.lines.slice(start, this.at);
  }

  private inside(lines: readonly Line[]): Block[] | undefined {
    return this.depth < MAX_DEPTH
      ? new BlockReader(this.text, lines, this.depth + 1).read()
      : undefined;
  }

  private paragraph(): Block | undefined {
    const lines = this.take((line) => !isBlank(line) && !INTERRUPTION.test(line.text));
    const isProse = lines.every((line) => PROSE.test(line.text.replace(/^ +/, "")));
    return isProse ? new ParagraphNode(this.text, spanOf(lines)) : undefined;
  }

  private table(): Block | undefined {
    const above = this.lines[this.at - 1];
    if (above && !isBlank(above)) return undefined;
    const lines = this.take((line) => !isBlank(line));
    const [head, delimiter, ...rows] = lines;
    if (!head || !delimiter || !DELIMITER_ROW.test(delimiter.text)) return undefined;
    if (!lines.every((line) => /^\|.*[^\s|]/.test(line.text))) return undefined;
    const read = table(this.text, spanOf(lines), head, rows);
    const columns = delimiter.text.split("|").length - 2;
    return read.header.cells.length === columns ? read : undefined;
  }

  private fence(opening: string): Block | undefined {
    const [, marks = "", info = ""] = FENCE.exec(opening) ?? [];
    const lines = this.take((line) => !line.text.trimStart().startsWith(marks));
    const closing = this.lines[this.at++];
    if (closing?.text !== marks) return undefined;
    const code = lines.slice(1).map((line) => line.text);
    const kept = code.slice(code.findIndex(Boolean), code.findLastIndex(Boolean) + 1);
    return codeBlock(spanOf([...lines, closing]), info, kept);
  }

  private quote(): Block | undefined {
    const lines = this.take((line) => !isBlank(line));
    if (!lines.every(({ text }) => /^>(?: |$)/.test(text))) return undefined;
    const blocks = this.inside(lines.map((line) => without(2, line)));
    return blocks && { type: "Quote", range: spanOf(lines), blocks };
  }

  private comment(): Block | undefined {
    const isOpen = () => !this.lines[this.at - 1]?.text.includes("-->");
    const lines = this.take(isOpen);
    return isOpen() ? undefined : { type: "Html", range: spanOf(lines) };
  }

  private list(): Block | undefined {
    const items: ListItem[] = [];
    for (let line, start; (line = this.lines[this.at]) && (start = ITEM.exec(line.text));) {
      const [prefix, indent = "", marker = ""] = start;
      // Another marker starts another list, or is text.
      if (marker.at(-1) !== (items[0]?.marker ?? marker).at(-1)) return undefined;
      const lines = PROSE.test(line.text.slice(prefix.length)) && this.itemLines(prefix.length);
      const blocks = lines && this.inside(lines);
      if (!blocks) return undefined;
      items.push(new ListItemNode(line.range[0] + indent.length, marker, blocks));
    }
    return list(items);
  }

  /** Those that are indented as far as its text, and text that runs on with less. */
  private itemLines(width: number): Line[] | undefined {
    const margin = " ".repeat(width);
    const runsOn = ({ text }: Line) => {
      const above = this.lines[this.at - 1];
      return above !== undefined && !isBlank(above) && PROSE.test(text.replace(/^ +/, ""));
    };
    const lines = this.take(
      (line) => isBlank(line) || line.text.startsWith(margin) || runsOn(line),
    );
    const isLazy = (line: Line, at: number) =>
      at > 0 && !isBlank(line) && !line.text.startsWith(margin);
    // Only a paragraph runs on, and micromark knows how a tab counts.
    const isOdd = (line: Line, at: number) => isLazy(line, at) || /^ *\t/.test(line.text);
    if (lines.some(({ text }) => text.includes("```")) && lines.some(isOdd)) return undefined;
    return lines.map((line, at) =>
      without(isLazy(line, at) ? line.text.search(/[^ ]/) : width, line),
    );
  }
}
