// Options that hold words, for the rules that judge prose.

/** Matches any of `words` at the start of a word, so that `retr` finds "retries". */
export function anyOf(words: readonly string[]): RegExp {
  const sources = words.map((word) =>
    word.replace(/[^\p{L}\p{N} ]/gu, "\\$&").replace(/ |\\-/g, "[\\s_-]*"),
  );
  return new RegExp(sources.length > 0 ? `(?<![a-z])(?:${sources.join("|")})` : "(?!)", "i");
}

export function wordsOption(description: string, words: readonly string[]) {
  return { type: "array", items: { type: "string" }, default: words, description } as const;
}
