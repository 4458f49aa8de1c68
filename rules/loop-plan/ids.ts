// The IDs of acceptance criteria, as they are defined in §2 and cited in §6.
import { idKey, idsInRange } from "planlint/authoring";
import { halfWidth } from "./language.ts";

/** `AC1`, `AC-1`, `AC 1`, `AC1.2`, `AC-A1`, `L1-AC1`. */
const AC_ID = String.raw`(?:[A-Z]+\d*[-._])?AC[-_ ]?(?:[A-Z]\d{0,3}[-.]?)?\d{1,4}(?:[.-]\d{1,4})?[a-z]?(?!\w)`;
/** `C1` or `REQ-2`. So are `P95` and `UTF-8`, so this is an ID only where one is expected. */
const OTHER_ID = String.raw`[A-Z]{1,5}[-.]?\d{1,4}(?:[.-]\d{1,4})?(?!\w)`;

const LEADING = new RegExp(String.raw`^\W*(${AC_ID}|${OTHER_ID}(?=[:：]| [-–—] | \||$))`);
const ANYWHERE = new RegExp(String.raw`(?<![\w/.-])(?:${AC_ID}|${OTHER_ID})`, "g");
const TO = String.raw` ?(?:[-‐‑–—−~〜…]|--|\.{2,3}|to|through|thru|a|al|à|até|hasta|bis|до|から|至|到) ?`;
/** An ID as its stem and its last number, and then the end of a range that it starts. */
const RANGE = new RegExp(
  String.raw`(?<![\w.])((?:[A-Z]{1,5}\d{0,3}[-._])?[A-Z]{1,5}[-_ ]?(?:[A-Z]|\d{1,3}[.-](?=\d{1,3}${TO}[A-Z])|\d{1,3}\.)?)(\d{1,3})` +
    String.raw`${TO}([A-Z][\w.-]{0,12}? ?|\d{1,3}\.)?(\d{1,3})(?!\w|[.-](?:\d|AC)| ?%)`,
  "g",
);
/** `AC1, 2 and 3` or `AC1/2/3`. */
const LIST = /\b(AC[-_ ]?)(\d{1,2}(?:(?:[,/&+、] ?|,? (?:and|&) )\d{1,2})+)(?= ?(?:[:|)→—]|$))/g;
/** The dash of `AC1 – 3 runs in a row` starts a remark. */
const REMARK = /(?<=\d) [-–—] (?=\d[\d.,]* ?\p{L})/gu;
const LONGEST_RANGE = 100;

export function leadingId(text: string): string | undefined {
  return LEADING.exec(halfWidth(text).replace(/^(\W*)ac(?=[-_ ]?\d)/i, "$1AC"))?.[1];
}

export function isCriterionId(id: string): boolean {
  return /(?:^|[-._])AC/.test(id);
}

/** The IDs in a text, with ranges spelt out. `AC1-2` is a range unless it is `defined`. */
export function citedIds(text: string, defined: ReadonlySet<string>): string[] {
  const spellList = (_: string, prefix: string, numbers: string) =>
    numbers.replace(/\d+/g, ` ${prefix}$&`);
  const spellRange = (whole: string, stem: string, from: string, endStem = "", to = "") => {
    const ids = idKey(stem).endsWith(idKey(endStem))
      ? idsInRange(stem, String(Number(from)), to, LONGEST_RANGE)
      : [];
    return ids.length === 0 || defined.has(idKey(whole)) ? whole : ids.join(" ");
  };
  const spelt = halfWidth(text)
    .replace(/(?<=\bAC)(?:‑|s(?= \d))/g, "")
    .replace(REMARK, " ")
    .replace(LIST, spellList)
    .replace(RANGE, spellRange)
    .replace(/(?<=\d)\/(?=AC)|(?<=AC-?\d{1,3})-(?=AC)/g, " ");
  return [...spelt.matchAll(ANYWHERE)].map(([id]) => id);
}
