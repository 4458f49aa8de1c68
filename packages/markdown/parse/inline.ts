// Reads inline markup in one linear pass. It differs from CommonMark on purpose in one way:
// an unknown tag stays text, because in a plan `List<User>` and `List<Team>` are two choices.
import { decodeString } from "micromark-util-decode-string";
import type { Range } from "../../kernel/mod.ts";

const MARKUP = /[\\`*_~[<&]/;
const TAGS = "a|b|br|code|del|em|i|kbd|mark|s|span|strong|sub|sup|u";
const TOKEN = new RegExp(
  [
    /\\[!-/:-@[-`{-~]/.source,
    /`+|\*+|_+|~~|!?\[|<!--/.source,
    /\](?:\(\s{0,80}(?<target><[^<>\n]{0,999}>|(?:[^\s()]|\([^\s()]{0,99}\)){0,999})(?:\s{1,80}(?:"[^"]{0,999}"|'[^']{0,999}'))?\s{0,80}\))?/
      .source,
    `</?(?:${TAGS})(?:\\s[^<>]*)?/?>`,
    /<(?<url>[a-z][\w+.-]{1,31}:[^\s<>]*)>/.source,
    /&#?\w{1,31};/.source,
  ].join("|"),
  "g",
);

export interface Inline {
  readonly text: string;
  readonly code: readonly string[];
  /** Where the targets of links and images stand in the raw text. */
  readonly targets: readonly Range[];
}

export function readInline(raw: string): Inline {
  return MARKUP.test(raw)
    ? new InlineReader(raw).read()
    : { text: fold(raw), code: [], targets: [] };
}

/** Text as a reader sees it: without inline markup, and on one line. */
export function plainText(raw: string): string {
  return readInline(raw).text;
}

function fold(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}

class InlineReader {
  private readonly pieces: string[] = [];
  private readonly code: string[] = [];
  private readonly targets: Range[] = [];
  /** For `[` and each emphasis character, the pieces that wait to be closed. */
  private readonly open: Record<string, number[] | undefined> = {};
  /** Closers that were sought in vain. Seeking them again would make the pass quadratic. */
  private readonly absent = new Set<string>();
  private at = 0;

  constructor(private readonly raw: string) {}

  read(): Inline {
    for (let token = this.next(); token; token = this.next()) {
      this.pieces.push(this.raw.slice(this.at, token.index));
      this.at = token.index + token[0].length;
      this.pieces.push(this.meaningOf(token));
    }
    const text = fold(this.pieces.join("") + this.raw.slice(this.at));
    return { text, code: this.code, targets: this.targets };
  }

  private next(): RegExpExecArray | null {
    TOKEN.lastIndex = this.at;
    return TOKEN.exec(this.raw);
  }

  private meaningOf({ 0: token, index, groups }: RegExpExecArray): string {
    switch (token[0]) {
      case "\\":
        return token.slice(1);
      case "&":
        return decodeString(token);
      case "`":
        return this.codeSpan(token);
      case "<":
        if (token === "<!--") return this.skipTo(token, /-->/g) === undefined ? token : "";
        if (token === "<code>") return this.codeElement(token);
        return groups?.url ?? (token.startsWith("<br") ? " " : "");
      case "!":
      case "[":
        (this.open["["] ??= []).push(this.pieces.length);
        return token;
      case "]":
        return this.closeLink(token, index, groups?.target);
      default:
        return this.emphasis(token, index);
    }
  }

  private codeSpan(ticks: string): string {
    const content = this.skipTo(ticks, new RegExp(`(?<!\`)\`{${ticks.length}}(?!\`)`, "g"));
    if (content === undefined) return ticks;
    this.code.push(fold(content));
    return /^\s.*\s$/s.test(content) && content.trim() ? content.slice(1, -1) : content;
  }

  private codeElement(tag: string): string {
    const content = decodeString(this.skipTo(tag, /<\/code>/g) ?? "");
    if (content) this.code.push(fold(content));
    return content;
  }

  private skipTo(opener: string, closer: RegExp): string | undefined {
    closer.lastIndex = this.at;
    const end = this.absent.has(opener) ? null : closer.exec(this.raw);
    if (!end) {
      this.absent.add(opener);
      return undefined;
    }
    const content = this.raw.slice(this.at, end.index);
    this.at = closer.lastIndex;
    return content;
  }

  private closeLink(token: string, index: number, target: string | undefined): string {
    const opener = this.open["["]?.pop();
    if (opener === undefined || target === undefined) {
      this.at = index + 1;
      return "]";
    }
    const start = index + token.indexOf(target, 2);
    const margin = target.startsWith("<") ? 1 : 0;
    if (target) this.targets.push([start + margin, start + target.length - margin]);
    this.pieces[opener] = "";
    return "";
  }

  private emphasis(run: string, index: number): string {
    const mark = run.charAt(0);
    const [before, after] = [this.raw[index - 1] ?? " ", this.raw[this.at] ?? " "];
    const isWord = (character: string) => /[\p{L}\p{N}]/u.test(character);
    const closes = /\S/.test(before) && !(mark === "_" && isWord(after));
    const opens = /\S/.test(after) && !(mark === "_" && isWord(before));
    const waiting = (this.open[mark] ??= []);

    let left = run;
    while (closes && left && waiting.length > 0) {
      const opener = waiting.pop() ?? 0;
      const marks = this.pieces[opener] ?? "";
      this.pieces[opener] = marks.slice(left.length);
      if (this.pieces[opener]) waiting.push(opener);
      left = left.slice(marks.length);
    }
    if (opens && left) waiting.push(this.pieces.length);
    return left;
  }
}
