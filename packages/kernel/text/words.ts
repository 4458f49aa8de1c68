// Tests and conversions for the small spellings that most protocols share.
import { lazy } from "../lazy.ts";

const stringWidth = lazy<typeof import("string-width")>("string-width");

export function isKebabCase(text: string): boolean {
  return /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(text);
}

/** Empty when `text` has no Latin letter and no digit. */
export function toKebabCase(text: string): string {
  const unaccented = text.normalize("NFKD").replace(/[\u0300-\u036f'’]/g, "");
  return (unaccented.toLowerCase().match(/[a-z0-9]+/g) ?? []).join("-");
}

/** Whether `text` is `YYYY-MM-DD` and names a day that exists. */
export function isDate(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  return (
    /-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])$/.test(text) ||
    new Date(text).getUTCDate() === Number(text.slice(8))
  );
}

/** Folds line breaks and control characters into spaces, so that text cannot start a new line. */
export function oneLine(text: string): string {
  // A lone space, which is what most texts have, is left as it is.
  return text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, " ").trim();
}

/** How many columns a text takes in a terminal or an editor. */
export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth().default(text);
}

/** The local time, as `YYYY-MM-DDThh:mm:ss`. */
export function localTime(now: Date): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}
