// The one reader of a checkbox. People and agents put all sorts of marks into one.
import type { Range } from "#kernel";

/** A capital letter or a digit in brackets is a tag or a footnote, as in `[P]` and `[1]`. */
const BOX =
  /^(\\?\[)(\p{Zs}{0,3}(?:[a-zXＸｘ]|[^\p{L}\p{N}\s[\]\\]{1,4})\p{Zs}{0,3}|\p{Zs}{0,3})\\?\](?![([:])/u;
const DONE = /[xXｘＸ×✓✔✅☑√🗸]/u;

export interface TypedBox {
  /** With its brackets. */
  readonly length: number;
  /** What stands between the brackets. */
  readonly mark: Range;
  /** Any mark but `x` is open, unless it plainly means done. */
  readonly checked: boolean;
}

/** The box that a text starts with. */
export function boxAt(text: string): TypedBox | undefined {
  // Most boxes are plain, and are spared the time that it takes to compile Unicode classes.
  if (/^\[[ x]\] /.test(text)) return { length: 3, mark: [1, 2], checked: text[1] === "x" };
  const [whole, opener = "", mark = ""] = (/^[\\[]/.test(text) && BOX.exec(text)) || [];
  if (whole === undefined) return undefined;
  const range: Range = [opener.length, opener.length + mark.length];
  return { length: whole.length, mark: range, checked: DONE.test(mark) };
}

export function withoutBox(text: string): string {
  return text.slice(boxAt(text)?.length);
}
