// Text from a web page, the Option key and a Chinese keyboard all put other kinds of space after
// a marker. To Markdown, the heading or the task would then be part of a paragraph, and get lost.
import type { SourceCode } from "#kernel";

const ODD_SPACE = /[\u00A0\u202F\u3000]/g;
/** The start of a heading or a list item, with its box. An indent of four plain spaces would make it code. */
const MARKER = /^(?:[ \t]*|\p{Zs}{1,3})(?:#+|[-*+]|\d{1,9}[.)])\p{Zs}+(?:\[.\]\p{Zs}?)?/gmu;

/** The text with plain spaces in its markers. Every offset stays as it is. */
export function withPlainSpaces(source: SourceCode): SourceCode {
  if (source.text.search(ODD_SPACE) === -1) return source;
  return source.withEdits(
    Array.from(source.text.matchAll(MARKER), ({ 0: marker, index }) => ({
      range: [index, index + marker.length],
      text: marker.replace(ODD_SPACE, " "),
    })),
  );
}
