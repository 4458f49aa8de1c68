import { lazy } from "../lazy.ts";

const stringWidth = lazy<typeof import("string-width")>("string-width");

/** How many columns a text takes in a terminal or an editor. */
export function widthOf(text: string): number {
  return /^[ -~]*$/.test(text) ? text.length : stringWidth().default(text);
}
