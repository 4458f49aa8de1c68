// The IDs of acceptance criteria, as they are defined in §2 and cited in §6.
import { idKey, IdSyntax } from "planlint/authoring";
import { halfWidth } from "./language.ts";

/** `AC1`, `AC-1`, `AC 1`, `AC1.2`, `AC-A1`, `L1-AC1`. */
const AC_ID = String.raw`(?:[A-Z]+\d*[-._])?AC[-_ ]?(?:[A-Z]\d{0,3}[-.]?)?\d{1,4}(?:[.-]\d{1,4})?[a-z]?(?!\w)`;
/** `C1` or `REQ-2`. So are `P95` and `UTF-8`, so this is an ID only where one is expected. */
const OTHER_ID = String.raw`[A-Z]{1,5}[-.]?\d{1,4}(?:[.-]\d{1,4})?(?!\w)`;

const LEADING = new RegExp(String.raw`^\W*(${AC_ID}|${OTHER_ID}(?=[:：]| [-–—] | \||$))`);
const SYNTAX = new IdSyntax(`${AC_ID}|${OTHER_ID}`);
const HYPHENATED = /\b((?:L\d+-)?[A-Z]{1,5}[-_ ]?(\d{1,3}))-(AC-?)?(\d{1,3})\b/g;
// After an AC, a bare number is surely another, so more forms count than IdSyntax takes elsewhere.
/** What joins `AC1—3` or `AC1 bis 3`. The dash of `AC1 – 3 runs in a row` starts a remark. */
const TO =
  /(?<=AC[-_ ]?\d{1,3})(?:[‐‑—−]|--| ?(?:[~〜…至到à]|\.{2,3}|to|through|thru|al?|até|hasta|bis|до|から) ?)(?=\d{1,3}(?![\w.-]?\d| ?%))/g;
/** `AC1, 2 and 3` or `AC3/1`. */
const LIST = /\b(AC[-_ ]?)(\d{1,2}(?:(?:[,/&+、] ?|,? (?:and|&) )\d{1,2})+)(?= ?(?:[:|)→—]|$))/g;

/** As in `AC1.verify`, which elsewhere would be the name of a file. */
const SUFFIX = /(?<=\bAC[-_ ]?\d{1,4})[./](?=[a-z]{2})/g;

export function leadingId(text: string): string | undefined {
  return LEADING.exec(halfWidth(text).replace(/^(\W*)ac(?=[-_ ]?\d)/i, "$1AC"))?.[1];
}

export function isCriterionId(id: string): boolean {
  return /(?:^|[-._])AC/.test(id);
}

/** The IDs in a text, with ranges spelt out. */
export function citedIds(text: string, defined: ReadonlySet<string>): string[] {
  const typed = halfWidth(text)
    .replace(/(?<=\bAC)(?:‑|s(?= \d))/g, "")
    .replace(SUFFIX, " ");
  const spellList = (_: string, ac: string, numbers: string) => numbers.replace(/\d+/g, ` ${ac}$&`);
  return SYNTAX.idsIn(withRangeDashes(typed.replace(LIST, spellList).replace(TO, "–"), defined));
}

/** `AC1-3` is a range, unless it is `defined` or has beside it a sibling that cannot be one, such as `AC1-1`. */
function withRangeDashes(text: string, defined: ReadonlySet<string>): string {
  const parts = [...text.matchAll(HYPHENATED)].filter(
    ([, , from, , to]) => Number(from) >= Number(to),
  );
  const shared = new Set(parts.map(([, start]) => start));
  const isId = (whole: string, start: string) => defined.has(idKey(whole)) || shared.has(start);
  return text.replace(HYPHENATED, (whole, start: string, from: string, stem = "", to = "") =>
    Number(from) < Number(to) && (stem ? start.includes("AC") : !isId(whole, start))
      ? `${start}–${stem}${to}`
      : whole,
  );
}
