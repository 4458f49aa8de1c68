// Finds the texts that share words with a subject.
import type MiniSearch from "minisearch";
import { lazy } from "#kernel";
import type { Fact } from "#kernel";

const miniSearch = lazy<typeof MiniSearch>("minisearch");

type Searchable = Pick<Fact, "title" | "text">;

export interface SharedTerms {
  /** `subject` where a heading has them. */
  readonly match: "subject" | "vocabulary";
  /** As the subject spells them. */
  readonly words: readonly string[];
  readonly score: number;
}

/** A longer title is a whole statement, in which one shared word means little. */
const HEADING_LENGTH = 80;

/** Words that any two plans share. */
const STOP_WORDS = new Set(
  `a about add after all an and any are as at be before but by can do for from has have how if in
  into is it its make more new no not of on or our plan should so than that the their them then
  this to up use via was we what when which will with without`.split(/\s+/),
);

const UNSPACED = "\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Katakana}ー";
const RUN = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+`, "gu");

/** Scripts that put no space between words are cut into overlapping pairs of characters. */
function wordsIn(text: string): string[] {
  const parted = text.replace(/(?<=[a-z])(?=[A-Z][a-z])/g, " ");
  if (!/[^\0-\x7f]/.test(parted)) return parted.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return [...parted.normalize("NFKC").toLowerCase().matchAll(RUN)].flatMap(([word, unspaced]) => {
    const characters = Array.from(unspaced ?? "");
    return characters.length > 1
      ? characters.slice(1).map((c, i) => `${characters[i] ?? ""}${c}`)
      : word;
  });
}

/** Enough to join "cache", "caches", "cached" and "caching", or "evict" and "eviction". */
function stem(word: string): string {
  const singular = word.replace(/(?<=..)ies$/, "y").replace(/(?<=..[^sui])s$/, "");
  const root = singular.replace(/(?<=...)(?:ing|ed|e|(?<=[st])ion)$/, "");
  return root.replace(/(?<=..)([b-df-hj-np-tv-z])\1$/, "$1");
}

/** For each entry that shares enough words with `subject`, those words. */
export function sharedTerms<Entry extends Searchable>(
  subject: string,
  entries: readonly Entry[],
): Map<Entry, SharedTerms> {
  const words = wordsIn(subject).filter((word) => !STOP_WORDS.has(word));
  const wanted = new Map(words.map((word) => [stem(word), word]));
  const starts = new Set([...wanted.keys()].map((term) => term.slice(0, 2)));
  const index = new (miniSearch())<Searchable & { id: number }>({
    fields: ["title", "text"],
    tokenize: wordsIn,
    // The index serves one query, so it need hold only that query's terms.
    processTerm: (word) => starts.has(word.slice(0, 2)) && wanted.has(stem(word)) && stem(word),
  });
  index.addAll(entries.map(({ title, text }, id) => ({ id, title, text })));

  const enough = Math.min(wanted.size, Math.max(2, Math.ceil(wanted.size / 2)), 4);
  const shared = new Map<Entry, SharedTerms>();
  const results = index.search([...wanted.values()].join(" "), { boost: { title: 2 } });
  for (const { id, match, score } of results) {
    const entry = entries[id as number];
    if (!entry) continue;
    const terms = [...wanted.keys()].filter((term) => Object.hasOwn(match, term));
    const inHeading =
      entry.title.length <= HEADING_LENGTH && terms.some((term) => match[term]?.includes("title"));
    if (!inHeading && terms.length < enough) continue;
    const words = terms.map((term) => wanted.get(term) ?? term);
    shared.set(entry, { match: inHeading ? "subject" : "vocabulary", words, score });
  }
  return shared;
}
