// The rules know English words. In other prose, a word that they do not find proves nothing.
import { memoize } from "planlint/authoring";
import type { Document } from "planlint/authoring";

function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.split(/\s+/));
}

const ENGLISH = wordSet(`the and with that this each every from are be it its not must when than
  which has have one all any only under after before or at by on to of is for`);

/** Common words in the languages that are written mostly in ASCII. None is common in English. */
const NOT_ENGLISH = wordSet(`el la los las de del en una que por para con se cada sin es al um uma
  da das dos em na com sem le les des du une et est sur dans pour par pas il di che della ogni sono
  der und ist mit ein eine einen nicht wird werden auf nach bei im zu von pro keine kein het een van
  voor niet wordt och att yang dan untuk dengan setiap tidak nie jest ve bir`);

/** A capital letter with an accent is left out, since English has such names too. */
const NOT_ASCII = /^(?!\p{Lu}\p{Script=Latin}).*[^\0-\x7f]/u;

/** No English text goes on for this long without one of its common words. */
const MANY_WORDS = 60;

/** Above 0 for English, below 0 for another language, and 0 where the text does not show. */
function evidenceOfEnglish(text: string): number {
  const prose = text.replace(/`[^`\n]*`/g, " ");
  // Chinese and Japanese have no spaces, so each of their characters counts as a word.
  const words =
    prose.match(/[\u3040-\u30ff\u4e00-\u9fff]|[^\P{L}\u3040-\u30ff\u4e00-\u9fff]{2,40}/gu) ?? [];
  const english = words.filter((word) => ENGLISH.has(word.toLowerCase())).length;
  const other = words.filter((word) => NOT_ENGLISH.has(word) || NOT_ASCII.test(word)).length;
  return english + other === 0 && words.length > MANY_WORDS ? -1 : english - other;
}

const isEnglishPlan = memoize(
  ({ sourceCode }: Document) => evidenceOfEnglish(sourceCode.text) >= 0,
);

/** Whether a passage, as typed, is English. One with too few words to tell goes by its plan. */
export function isEnglish(document: Document, passage: string): boolean {
  const evidence = evidenceOfEnglish(passage);
  return Math.abs(evidence) >= 2 ? evidence > 0 : isEnglishPlan(document);
}

/** Turns `＝１２` into `=12`, and a no-break space into a space. Every offset stays. */
export function halfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e\u3000\u00a0\u202f]/g, (sign) => sign.normalize("NFKC"));
}
