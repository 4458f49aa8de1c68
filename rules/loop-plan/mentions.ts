// How the other sections of a sprint plan refer to its loops.
import { memoize } from "planlint/authoring";
import { cellUnder } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { TRANSLATED } from "./language.ts";
import { ORDINAL } from "./loops.ts";
import type { Contract, Loop } from "./loops.ts";

const TRANSLATED_LOOP = new RegExp(
  String.raw`(?:${TRANSLATED.loop})[sn]? ?(\d+|[a-z](?!\p{L}))`,
  "giu",
);

export interface Mention {
  /** Undefined for "Loop 9" where §2 has none. */
  readonly loop: Loop | undefined;
  readonly text: string;
  readonly index: number;
}

/** Nobody repeats a longer name, and it would make a pattern too large to compile. */
const MAX_NAME_LENGTH = 200;

/** Past these, a loop is still found by its number. */
const MAX_NAMES = 1000;

const finderOf = memoize(({ loops }: Contract) => {
  const byName = new Map<string, Loop>();
  for (const loop of loops) {
    const { key, name } = loop;
    const bare = name.replace(/\(.*/, "").trimEnd();
    const ordinal = key.replace(/^L(?=\d)/i, "");
    const names = ORDINAL.test(key)
      ? [`loop ${key}`, `loop ${ordinal}`, `l${ordinal}`, bare]
      : [`loop ${key}`, key, `${key} ${bare}`];
    for (const other of names.map(normalize)) {
      const isUsable = other.length > 1 && other.length <= MAX_NAME_LENGTH;
      if (isUsable && !byName.has(other)) byName.set(other, loop);
    }
  }
  const known = [...byName.keys()]
    .slice(0, MAX_NAMES)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[^\p{L}\p{N} ]/gu, ".").replaceAll(" ", "[\\s_#-]*"));
  const source = `(?<![\\p{L}\\p{N}])(?:(${known.join("|")})|loop[ _#-]*(?:\\d+|[a-z]))(?![\\p{L}\\p{N}])`;
  return { byName, pattern: new RegExp(source, "giu") };
});

function normalize(name: string): string {
  return name
    .toLowerCase()
    .replace(/^loop(?=\d)/, "loop ")
    .replace(/[\s_#-]+/g, " ")
    .trim();
}

/** The spaces set it apart in a language that has none. */
function inEnglish(text: string): string {
  return text.replace(TRANSLATED_LOOP, " Loop $1 ").replace(/ {2,}/g, " ");
}

/** Writes "Loops 1, 2 and 3" and "1 → 2" with the word before each, so that all are found alike. */
export function spellOut(text: string): string {
  const item = String.raw`(?:\d+|[A-Z])\b`;
  const run = new RegExp(
    String.raw`\b[Ll]oops? ${item}(?: ?(?:,? and|[,&+/→]|-+>|then) ?${item}(?! ?(?:[a-z]{1,2}\b|%|\.\d|h(?:ou)?r|min|sec|iter|retr)))+|\b${item}(?: ?(?:→|-+>) ?${item})+`,
    "g",
  );
  return inEnglish(text).replace(run, (whole) =>
    whole.replace(/^loops? /i, "").replace(new RegExp(String.raw`\b${item}`, "g"), "Loop $&"),
  );
}

/** Whether a column holds loops, and not a setting such as LOOP_TIMEOUT. */
export const LOOP_COLUMN = new RegExp(`^(?:loop(?![_ ]?timeout)|${TRANSLATED.loop})`, "i");

export function mentionsIn(text: string, contract: Contract): Mention[] {
  const { byName, pattern } = finderOf(contract);
  return [...inEnglish(text).matchAll(pattern)].flatMap(({ 0: whole, 1: known, index }) => {
    // In "each loop a branch", the letter is a word.
    if (known === undefined && !/[\dA-HJ-Z]$/.test(whole)) return [];
    return [{ loop: byName.get(normalize(whole)), text: whole, index }];
  });
}

/** In a column of loops, a bare `2` is one. */
export function mentionsInCell(text: string, contract: Contract): Mention[] {
  const isBare = /^(?:\d+|[A-Z])(?:(?:,| and|,? &) ?(?:\d+|[A-Z]))*$/.test(text);
  return mentionsIn(spellOut(isBare ? `Loop ${text}` : text), contract);
}

/** The loops of a sprint that a statement names: in its cell under `column`, or else in `text`. */
export function mentionsBy(row: Statement, column: RegExp, text: string, contract: Contract) {
  if (!contract.isSprint) return [];
  const cell = cellUnder(row, column);
  return cell === undefined ? mentionsIn(text, contract) : mentionsInCell(cell, contract);
}
