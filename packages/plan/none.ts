// People fill a section or a field that has no content with a word such as "None".

const NONE = new Set([
  ...["none", "nothing", "nil", "empty", "n/a", "not applicable"],
  ...["keine", "keiner", "ninguna", "ninguno", "nada", "aucun", "aucune", "néant"],
  ...["nenhum", "nenhuma", "nessuna", "nessuno", "geen", "brak", "нет"],
  ...["无", "無", "暂无", "暫無", "没有", "なし", "無し", "特になし", "ありません", "없음"],
]);

/** Words that can stand beside "none", or before a noun, and add no content. */
const FILLER =
  /\b(?:yet|so far|for now|right now|currently|at (?:this (?:time|point|stage)|the moment|present)|to (?:report|record|add)|known|new|open|other|further|outstanding|unresolved|blocking|remain(?:s|ing)?|left|found|identified|recorded|raised|needed|required|there (?:is|are|were))\b/g;

/** Ends the first clause. What follows it usually gives a reason. */
const CLAUSE_END = /[.,;:!(。、—–]|\s-/;
const EXCEPTION = /\?|\b(?:except|but|however|apart from|other than|besides)\b/;

/**
 * Whether text says only that there is nothing to list, as "None yet." and "—" do.
 * "None of the vendors supports it" does not.
 * @param nouns What would be listed, in the singular. With `question`, "No open questions" counts.
 */
export function saysNone(text: string, nouns: readonly string[] = []): boolean {
  const typed = text.normalize("NFKC").toLowerCase();
  const words = typed.replace(/^[^\p{L}\p{N}]+/u, "");
  if (words === "") return true;
  const [clause = ""] = words.split(CLAUSE_END, 1);
  const bare = clause.replace(FILLER, "").match(/[\p{L}\p{N}/]+/gu) ?? [];
  const said = bare.join(" ");
  const isNoNoun = (noun: string) =>
    [noun, `${noun}s`, noun.replace(/y$/, "ies")].some((form) => said === `no ${form}`);
  return (NONE.has(said) || nouns.some(isNoNoun)) && !EXCEPTION.test(words);
}
