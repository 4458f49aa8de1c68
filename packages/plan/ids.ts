// Finds IDs in text, with the ranges and short lists that people write them in.
import { cached, compilePattern, memoize } from "#kernel";
import type { Line, Mention } from "#kernel";

const LONGEST_RANGE = 1000;
/** Far more than a plan can define, and few enough to fit in memory. */
const MOST_KEYS = 200_000;
const TO = /^\s*(?:[-‐‑–—−~～〜…至到]|--|\.{2,3}|to|through|thru|bis|hasta|al?|à|até|до|から)\s*$/;
/** A range or a list that goes on with a bare number or the end of an ID, as in `FR-001/002` and `FR-A1–A4`. */
const BARE =
  /(\s?(?:[-–~～…/,&、]|\.{2,3}|to|through|,? and|and)\s?)([A-Z]{1,5}-?|\d{1,3}\.)?(\d{1,9})(?![\w%]|[.-]\d)/y;
/** More small numbers, and then the end of a clause, so that none of them counts anything. */
const ONLY_NUMBERS = /^(?:(?:,| and|, and|,? &) ?\d\d?)* ?(?:[:|)→]|$)/;
const LAST_NUMBER = /(?<!\d)\d+$/;
/** What ties an ID to a longer name, as in `docs/FR-001` and `003-FR-001`. */
const TIED = /\w[-/.]$/;

/** Emoji and other marks, or a heading's number. */
const DECORATION = /^(?:\d+(?:\.\d+)*[.)]? )?[^\p{L}\p{N}]*$/u;

/** The rest of a file's name, or a placeholder, as in `FR-020-xxx` and `FR-020-*`. */
const NO_ID_BEFORE = /^[./][a-z]{2}|^[-.](?:[xX]{2}|N{2}|#{2}|\?{2}|[<{])/;

/** `FR-001` and `fr1` have the same key. `T1.2` and `T12` do not. */
export function idKey(id: string): string {
  const parts = id.toUpperCase().match(/[^\s\d!-/:-@[-`{-~]+|\d+/g) ?? [];
  return parts.map((part) => part.replace(/^0+\B/, "")).join(".");
}

/** The IDs from one number to another, written as wide as the first. Empty if they are not a range. */
export function idsInRange(stem: string, from: string, to: string, longest = LONGEST_RANGE) {
  const length = Number(to) - Number(from) + 1;
  if (!(length >= 2 && length <= longest)) return [];
  const numberAt = (step: number) => String(Number(from) + step).padStart(from.length, "0");
  return Array.from({ length }, (_, step) => stem + numberAt(step));
}

/** A mention's own key and, where it ends a range, the keys inside that range. */
export function keysOf({ key, from }: Mention): string[] {
  if (from === undefined) return [key];
  const [[stem, first], [, last]] = [split(from), split(key)];
  return [...idsInRange(stem, first, last).slice(1, -1), key];
}

/** The keys of all these mentions. Past {@link MOST_KEYS}, a range stands for its ends alone. */
export function allKeysOf(mentions: readonly Mention[]): Set<string> {
  const keys = new Set<string>();
  for (const mention of mentions) {
    for (const key of keys.size < MOST_KEYS ? keysOf(mention) : [mention.key]) keys.add(key);
  }
  return keys;
}

/** The key without its last part. */
export function parentOf(key: string): string {
  return split(key)[0].slice(0, -1);
}

/** At its last dot. */
export function split(key: string): [stem: string, last: string] {
  const at = key.lastIndexOf(".") + 1;
  return [key.slice(0, at), key.slice(at)];
}

function isRange(from: string, to: string): boolean {
  const [[stem, first], [otherStem, last]] = [split(from), split(to)];
  return stem === otherStem && Number(first) < Number(last);
}

/** The form of one kind of ID. */
export class IdSyntax {
  private readonly anywhere: RegExp;
  private readonly whole: RegExp;
  private readonly inAnyCase: RegExp;
  private readonly keys = new Map<string, string>();

  constructor(pattern: string) {
    const bare = pattern.replace(/^\^|(?<!\\)\$$/g, "");
    this.anywhere = compilePattern(`(?<!\\w)(?:${bare})(?!\\w|\\.\\d)`, "g");
    this.inAnyCase = new RegExp(this.anywhere.source, this.anywhere.flags.replace("g", "i"));
    this.whole = compilePattern(`^(?:${bare})$`, "i");
  }

  /** The key of an ID as a user typed it, in any case. */
  keyOf(id: string): string {
    return cached(this.keys, id, () => idKey(this.whole.exec(id)?.groups?.key ?? id));
  }

  /** The ID that a text opens with, after any marks or numbering, unless it starts a list. */
  leading(text: string, { inAnyCase = false } = {}): Mention | undefined {
    const opening = text.slice(0, 200);
    const found = this.leadingAsTyped(opening);
    const other = found || !inAnyCase ? null : this.inAnyCase.exec(opening);
    if (!other) return found;
    // A short prefix such as `fr-1` is in capitals, and words such as `USER STORY` start with one.
    const typed = other[0];
    const recased = typed.replace(/^[a-z]{1,3}(?=-?\d)|(?<![a-z])[a-z]{4,}/gi, (word) =>
      word.length > 3
        ? word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()
        : word.toUpperCase(),
    );
    const again = this.leadingAsTyped(opening.replace(typed, () => recased));
    return again && { ...again, id: opening.slice(...again.range) };
  }

  private leadingAsTyped(opening: string): Mention | undefined {
    const [first, second] = this.mentionsIn({ text: opening, range: [0, opening.length] });
    if (!first) return undefined;
    const [before, after] = [opening.slice(0, first.range[0]), opening.slice(first.range[1])];
    const isOpening = /^[ -/:-@[-`{-~]*$/.test(before) || DECORATION.test(before);
    const runsOn =
      /^(?:-\w|['’]s\b)/.test(after) || /\.\d+\.[A-Z]/.test(first.id + after.slice(0, 2));
    const gap = second ? opening.slice(first.range[1], second.range[0]) : "";
    const isList = second?.from ? !/^ [-—] $/.test(gap) : /^ ?(?:[,/&、]|and) ?$/.test(gap);
    return isOpening && !runsOn && !isList ? first : undefined;
  }

  mentionsIn({ text, range: [offset] }: Line): Mention[] {
    const mentions: Mention[] = [];
    let end = -1;
    const add = (id: string, start: number, stop: number) => {
      const [key, previous] = [this.keyOf(id), mentions.at(-1)?.key];
      const endsRange = previous && TO.test(text.slice(end, start)) && isRange(previous, key);
      const from = endsRange ? previous : undefined;
      mentions.push({ id, key, range: [offset + start, offset + stop], from });
      end = stop;
    };

    // matchAll would copy the pattern on each call, which is most of the work for a short text.
    for (let match = this.anywhere.exec(text); match; match = this.anywhere.exec(text)) {
      const { 0: found, index } = match;
      if (found === "") this.anywhere.lastIndex++;
      const stop = index + found.length;
      const isTied = index - 1 !== end && TIED.test(text.slice(Math.max(0, index - 2), index));
      if (index < end || isTied || NO_ID_BEFORE.test(text.slice(stop, stop + 5))) continue;
      const id = found.replace(/\s+/g, " ");
      add(id, index, stop);
      for (let next = this.bareAt(text, end, id); next; next = this.bareAt(text, end, id)) {
        add(next.id, next.start, next.stop);
      }
    }
    return mentions;
  }

  /** The IDs in a text, with its ranges spelt out. */
  idsIn(text: string): string[] {
    const mentions = this.mentionsIn({ text, range: [0, text.length] });
    return mentions.flatMap(({ id, from }, index) => {
      if (from === undefined) return id;
      const [, stem = "", first = ""] = /^(.*\D|)(\d+)$/.exec(mentions[index - 1]?.id ?? "") ?? [];
      return [...idsInRange(stem, first, LAST_NUMBER.exec(id)?.[0] ?? "").slice(1, -1), id];
    });
  }

  /** A number that stands for another ID like `id`, where it cannot be an ordinary number. */
  private bareAt(text: string, at: number, id: string) {
    BARE.lastIndex = at;
    const match = BARE.exec(text);
    const own = match && LAST_NUMBER.exec(id)?.[0];
    if (!own) return undefined;
    const { 0: whole, 1: gap = "", 2: tail, 3: digits = "" } = match;
    if (Number(digits) <= Number(own)) return undefined;
    const [stem, stop] = [id.slice(0, -own.length), at + whole.length];
    const isPadded = digits.length === own.length && digits.startsWith("0");
    const isClose = /^[^\s,、]+$/.test(gap) && digits.length <= own.length + 1;
    const endsClause = () =>
      /^\D+[1-9]\d?$/.test(id) &&
      digits.length <= 2 &&
      ONLY_NUMBERS.test(text.slice(stop, stop + 60));
    const isSure = tail
      ? tail !== stem && stem.endsWith(tail) && TO.test(gap)
      : isPadded || isClose || endsClause();
    const other = stem + digits.padStart(own.length, "0");
    return isSure ? { id: other, start: at + gap.length, stop } : undefined;
  }
}

export const syntaxOf = memoize(({ id = "(?!)" }: { readonly id?: string }) => new IdSyntax(id));

/** Another ID in the form in which one was typed, which may be its number alone, as in `FR-001/002`. */
export function respelt(typed: string, id: string): string {
  const NUMBER = /(?<!\d\.?)\d+(?:\.\d+)*[a-z]?$/;
  const [old, number] = [NUMBER.exec(typed)?.[0], NUMBER.exec(id)?.[0]];
  if (old === undefined || number === undefined) return id;
  const [stem, otherStem] = [typed.slice(0, -old.length), id.slice(0, -number.length)];
  // "US1" and "User Story 1" are one ID, but "FR-1" and "FR-UI-1" are not.
  const isLoose = stem === "" || otherStem === "" || /\s/.test(stem + otherStem);
  return isLoose || idKey(stem) === idKey(otherStem) ? stem + number : id;
}
