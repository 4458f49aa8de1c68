// The IDs of acceptance criteria, as they are defined in §2 and cited in §6.

/** `AC1`, `AC-1`, `AC 1`, `AC1.2`, `AC-A1`, `L1-AC1`. */
const AC_ID = String.raw`(?:[A-Z]+\d*[-._])?AC[-_ ]?(?:[A-Z]\d{0,3}[-.]?)?\d{1,4}(?:[.-]\d{1,4})?[a-z]?(?!\w)`;
/** `C1` or `REQ-2`. So are `P95` and `UTF-8`, so this is an ID only where one is expected. */
const OTHER_ID = String.raw`[A-Z]{1,5}[-.]?\d{1,4}(?:[.-]\d{1,4})?(?!\w)`;

const LEADING = new RegExp(String.raw`^\W*(${AC_ID}|${OTHER_ID}(?=[:：]| [-–—] | \||$))`);
const ANYWHERE = new RegExp(String.raw`(?<![\w/.-])(?:${AC_ID}|${OTHER_ID})`, "g");
const RANGE = /(AC[-_ ]?)(\d{1,3}) ?(?:[–—~…]|\.\.+|-|to|through) ?(?:\1)?(\d{1,3})\b/g;

export function leadingId(text: string): string | undefined {
  return LEADING.exec(text.replace(/^(\W*)ac(?=[-_ ]?\d)/i, "$1AC"))?.[1];
}

export function isCriterionId(id: string): boolean {
  return /(?:^|[-._])AC/.test(id);
}

/** `AC-01` and `AC1` are the same criterion. */
export function idKey(id: string): string {
  return (id.toUpperCase().match(/[A-Z]+|\d+/g) ?? [])
    .map((part) => part.replace(/^0+\B/, ""))
    .join(".");
}

/** The IDs in a text, with ranges spelt out. `AC1-2` is a range unless it is `defined`. */
export function citedIds(text: string, defined: ReadonlySet<string>): string[] {
  const spelt = text.replace(RANGE, (whole, prefix: string, from: string, to: string) => {
    const length = Number(to) - Number(from) + 1;
    if (defined.has(idKey(whole)) || length < 2) return whole;
    return Array.from({ length }, (_, step) => `${prefix}${Number(from) + step}`).join(" ");
  });
  return [...spelt.replace(/(?<=\d)\/(?=AC)/g, " ").matchAll(ANYWHERE)].map(([id]) => id);
}
