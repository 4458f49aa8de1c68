// Reads the inline markup that has only one possible meaning, without loading micromark.
import type { Range } from "#kernel";
import type { Inline } from "./inline.ts";
import { textOfTag } from "./tags.ts";

const MAX_NESTING = 8;
const TOKEN = new RegExp(
  [
    /\\([!-/:-@[-`{-~])/, // An escape.
    /`([^`]+)`(?!`)/, // A code span.
    /(\[[^[\]\\]{0,999}\])\(([!#-'*-;=?-[\]-~]{1,999})\)/, // A link's label, and its target.
    /(<(?!code>)\/?[a-zA-Z][a-zA-Z\d-]{0,99}>)/, // A tag.
    /(\*+|_+)/, // A run of emphasis marks.
    // What is left may start markup, and only micromark can tell.
    /`|~~|!\[|\]\(|\\\n|<[^\s=]|<=\S|&#?\w{1,31};/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "g",
);

/** Named groups and `matchAll` would each take longer than the search itself. */
function tokenFrom(offset: number, raw: string): RegExpExecArray | null {
  TOKEN.lastIndex = offset;
  return TOKEN.exec(raw);
}

/** Returns undefined where the markup is ambiguous. */
export function quickInline(raw: string): Inline | undefined {
  const pieces: string[] = [];
  const code: string[] = [];
  const targets: Range[] = [];
  /** The indexes of the pieces that are emphasis marks and wait to be closed. */
  const openers: number[] = [];
  let at = 0;

  for (let match = tokenFrom(0, raw); match; match = tokenFrom(at, raw)) {
    const { 0: token, 1: escaped, 2: span, 3: label, 4: target = "", 5: tag, 6: run } = match;
    const { index } = match;
    pieces.push(raw.slice(at, index));
    at = index + token.length;
    if (escaped) {
      pieces.push(escaped);
    } else if (span) {
      code.push(span);
      pieces.push(/^[ \n].*[ \n]$/s.test(span) && /[^ \n]/.test(span) ? span.slice(1, -1) : span);
    } else if (label) {
      const inner = quickInline(label);
      if (!inner) return undefined;
      pieces.push(inner.text.slice(1, -1));
      code.push(...inner.code);
      targets.push([at - 1 - target.length, at - 1]);
    } else if (tag) {
      pieces.push(textOfTag(tag));
    } else if (!run || !addEmphasis(pieces, openers, run, sidesOf(run, raw[index - 1], raw[at]))) {
      return undefined;
    }
  }
  return { text: pieces.join("") + raw.slice(at), code, targets };
}

interface Sides {
  readonly opens: boolean;
  readonly closes: boolean;
}

/** Returns false unless the run closes the latest opener exactly, or cannot close any. */
function addEmphasis(pieces: string[], openers: number[], run: string, sides?: Sides): boolean {
  if (!sides || openers.length > MAX_NESTING) return false;
  const latest = openers.at(-1) ?? -1;
  if (sides.closes && pieces[latest] === run) {
    pieces[latest] = "";
    openers.pop();
    return true;
  }
  if (sides.closes && openers.some((opener) => pieces[opener]?.[0] === run[0])) return false;
  if (sides.opens) openers.push(pieces.length);
  pieces.push(run);
  return true;
}

/** CommonMark's flanking rules, for the neighbours on which its extensions agree with it. */
function sidesOf(run: string, before = " ", after = " "): Sides | undefined {
  const [isSpaceBefore, isSpaceAfter] = [/\s/.test(before), /\s/.test(after)];
  if (isSpaceBefore || isSpaceAfter) return { opens: !isSpaceAfter, closes: !isSpaceBefore };
  if (/[^!-~]|[*_~]/.test(before + after)) return undefined;

  const [isWordBefore, isWordAfter] = [/\w/.test(before), /\w/.test(after)];
  if (isWordBefore !== isWordAfter) return { opens: isWordAfter, closes: isWordBefore };
  const isInsideName = isWordBefore && run.startsWith("_");
  return { opens: !isInsideName, closes: !isInsideName };
}
