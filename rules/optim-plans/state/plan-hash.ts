import { sha256 } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { frozenWordingOf } from "planlint/markdown";

// What ties an approval to the plan that was shown. Users store these hashes, so a change to what
// goes into one needs a new VERSION, and the old forms are still read.

const VERSION = "v2:";

/** No formatter changes it, and no tick. */
export function hashOf(plan: Document): string {
  return VERSION + sha256(frozenWordingOf(plan));
}

export function hasHash(plan: Document, hash: string): boolean {
  if (hash.startsWith(VERSION)) return hash === hashOf(plan);
  const lines = unticked(plan.sourceCode.text).replace(/(?<![ \t])[ \t]+$/gm, "");
  return hash === sha256(lines.trimEnd());
}

/** The original controller hashes the bytes, which were most likely one of these. */
export function hadBytes({ sourceCode: { text } }: Document, hash: string | undefined): boolean {
  const saved = [text, unticked(text)].flatMap((form) => [form, form.replaceAll("\n", "\r\n")]);
  return saved.some((form) => sha256(form) === hash);
}

function unticked(text: string): string {
  return text.replace(/^([ \t]*(?:[-+*]|\d+[.)])[ \t]+)\[[xX]\]/gm, "$1[ ]");
}
