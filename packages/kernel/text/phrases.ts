// The phrases that messages are made of, so that every pack words them alike.
import { lazy } from "../lazy.ts";

const levenshtein = lazy<typeof import("fastest-levenshtein")>("fastest-levenshtein");

const QUOTE_LIMIT = 80;
/** Among more names than this, the nearest is a poor guess and slow to find. */
const MAX_CANDIDATES = 500;

/** Shows a value that a user wrote: short, on one line, and with its type plain to see. */
export function quote(value: unknown): string {
  if (Array.isArray(value)) return value.length > 0 ? "a list" : "an empty list";
  if (typeof value === "function") return "a function";
  if (typeof value === "object" && value !== null) return "a mapping";
  if (typeof value !== "string") return String(value);
  const text = value.length > QUOTE_LIMIT ? `${value.slice(0, QUOTE_LIMIT)}…` : value;
  return `"${text.replaceAll("\n", " ")}"`;
}

/** At most `limit` characters, with none cut in half. */
export function shorten(text: string, limit: number): string {
  const characters = Array.from(text.slice(0, 2 * limit + 1));
  if (characters.length <= limit) return text;
  const start = characters.slice(0, limit - 1).join("");
  return `${start.trimEnd()}…`;
}

/** JSON that every parser takes. A text that was cut may end in half an emoji, which some refuse. */
export function toJson(value: unknown, indent?: number): string {
  const whole = (_: string, entry: unknown) =>
    typeof entry === "string" ? entry.replace(/\p{Surrogate}/gu, "") : entry;
  return JSON.stringify(value, whole, indent);
}

/** One UTF-16 code unit as JSON escapes it, such as `\u00e9`. */
export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** `a, b or c`. A long list ends with a count of the rest. */
export function listOf(
  words: Iterable<string | number>,
  conjunction: "and" | "or" = "and",
): string {
  const all = [...words];
  const shown = all.length > 12 ? [...all.slice(0, 10), `${all.length - 10} more`] : all;
  const last = shown.pop() ?? "";
  return shown.length > 0 ? `${shown.join(", ")} ${conjunction} ${last}` : String(last);
}

/** `1 error`, `2 errors`. */
export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount} ${amount === 1 ? noun : plural}`;
}

/** The valid name that `name` is most likely a misspelling of, if any is close. */
export function nearest(name: string, valid: Iterable<string>): string | undefined {
  const candidates = [...valid];
  if (candidates.length > MAX_CANDIDATES) return undefined;
  const typed = name.slice(0, 200).toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, typed.length / 3) + 1;
  for (const candidate of candidates) {
    const lower = candidate.toLowerCase();
    const apart = lower.split("/").includes(typed) && lower !== typed ? 1 : distance(typed, lower);
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best;
}

/** A hint for an unknown name: the nearest valid one, or else what there is to choose from. */
export function suggest(name: string, valid: Iterable<string>): string {
  const names = [...valid];
  const match = nearest(name, names);
  if (match !== undefined) return `Did you mean "${match}"?`;
  return names.length > 0 ? `Use ${listOf(names, "or")}.` : "None is defined.";
}

/** Quotes a word, where it needs it, for a POSIX shell. */
export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command of planlint's, with each word quoted where a shell needs it. */
export function commandLine(...words: readonly string[]): string {
  return ["planlint", ...words.map(shellWord)].join(" ");
}

/** How many characters must change to turn one text into the other. */
export function distance(a: string, b: string): number {
  return levenshtein().distance(a, b);
}

/** The names of the parts that are missing or empty. */
export function lacking(parts: Readonly<Record<string, unknown>>): string[] {
  return Object.keys(parts).filter((name) => !parts[name]);
}
