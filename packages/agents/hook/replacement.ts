// A host's tool that replaces text, forwards and backwards.
import { escapePattern } from "#kernel";

interface Replacement {
  readonly from: string;
  readonly to: string;
  readonly all: boolean;
  /** Where nothing matches exactly, white space may differ. */
  readonly loosely?: boolean;
}

/** Each guess at the past costs a lint. */
const MAX_GUESSES = 16;

/** Undefined where the tool will refuse: the text is not there, or is there twice. */
export function replace(text: string, replacements: readonly Replacement[]): string | undefined {
  let result = text;
  for (const { from: typed, to, all, loosely } of replacements) {
    const from = loosely ? looseMatch(typed, result) : typed;
    const places = from === "" && result.trim() === "" ? [0] : placesOf(from, result);
    if (places.length === 0 || (places.length > 1 && !all)) return undefined;
    result = splice(result, places, from.length, to);
  }
  return result;
}

function looseMatch(part: string, text: string): string {
  if (text.includes(part) || part.trim() === "") return part;
  // Gemini lets spaces come and go around punctuation too.
  const tokens = part.match(/\w+|\S/g) ?? [];
  return new RegExp(tokens.map(escapePattern).join("\\s*")).exec(text)?.[0] ?? part;
}

/** The texts that the replacements turn into `text`. A deletion leaves no trace to go by. */
export function unreplace(text: string, replacements: readonly Replacement[]): string[] {
  let guesses = [text];
  for (const { from, to, all } of replacements.toReversed()) {
    guesses = guesses.flatMap((guess) => {
      const places = placesOf(to, guess);
      const choices = places.slice(0, MAX_GUESSES).map((place) => [place]);
      if (all && places.length > 1) choices.unshift(places);
      return choices.map((chosen) => splice(guess, chosen, to.length, from));
    });
    guesses = guesses.slice(0, MAX_GUESSES);
  }
  return guesses;
}

/** Like the tool, this takes curly quotes for straight ones where nothing matches exactly. */
function placesOf(part: string, text: string): number[] {
  if (part === "") return [];
  const straighten = (curly: string) => curly.replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  const [wanted, within] = text.includes(part)
    ? [part, text]
    : [straighten(part), straighten(text)];
  const places: number[] = [];
  for (let at = within.indexOf(wanted); at !== -1; at = within.indexOf(wanted, at + part.length)) {
    places.push(at);
  }
  return places;
}

function splice(text: string, places: readonly number[], length: number, insert: string): string {
  const starts = [0, ...places.map((place) => place + length)];
  return starts.map((start, index) => text.slice(start, places[index])).join(insert);
}
