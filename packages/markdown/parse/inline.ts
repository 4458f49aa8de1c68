// Reads inline markup. It differs from CommonMark on purpose in one way: an unknown tag stays
// text, because in a plan `List<User>` and `List<Team>` are two choices.
import type { Range } from "#kernel";
import { fullInline } from "./full-inline.ts";
import { quickInline } from "./quick-inline.ts";

const MARKUP = /[\\`*_~[<&]/;

export interface Inline {
  readonly text: string;
  readonly code: readonly string[];
  /** Where the targets of links and images stand in the raw text. */
  readonly targets: readonly Range[];
}

export function readInline(raw: string): Inline {
  if (!MARKUP.test(raw)) return { text: fold(raw), code: [], targets: [] };
  const { text, code, targets } = quickInline(raw) ?? fullInline(raw);
  return { text: fold(text), code: code.map(fold), targets };
}

/** Text as a reader sees it: without inline markup, and on one line. */
export function plainText(raw: string): string {
  return readInline(raw).text;
}

function fold(text: string): string {
  return text.replace(/\s{2,}|[^\S ]/g, " ").trim();
}
