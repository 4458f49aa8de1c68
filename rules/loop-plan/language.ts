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

/** A text with the first copy of each of these spans replaced. */
export function without(text: string, spans: readonly string[], filler = ""): string {
  return spans.reduce((rest, span) => rest.replace(span, filler), text);
}

// The protocol's terms in Spanish, Portuguese, French, German, Russian, Japanese, Chinese and
// Korean, as parts of patterns. In any other language the rules warn about what they cannot find.

export const TRANSLATED = {
  loop: "bucle|ciclo|boucle|schleife|цикл|ループ|循环|迴圈|루프",
  criteria:
    "criterio|critério|critère|kriteri|критери|受け?入れ?(?:基準|条件)|验收|驗收|수용 기준|인수 기준",
  verify: "vérif|comando|prüf|befehl|проверк|команда|検証|コマンド|验证|驗證|命令|검증|명령",
  outOfScope:
    "fuera del? alcance|fora d[eo] escopo|hors (?:du )?(?:périmètre|champ)|nicht im (?:umfang|scope)|außerhalb des|nicht-ziele|вне (?:рамок|объ[её]ма)|対象外|(?:スコープ|範囲)外|范围之?外|不在范围|非目标|범위 (?:외|밖)",
  engine: "motor|moteur|ejecutor|exécuteur|движок|исполнитель|エンジン|引擎|执行器|엔진",
  commit: "коммит|コミット|提交|커밋",
  branch: "\\bram[ao]s?\\b|zweig|ветк|ветвл|ブランチ|分支|브랜치",
  rollback:
    "reversi[oó]n|reversão|retour (?:en )?arrière|rückgängig|zurückroll|откат|ロールバック|切り戻し|回滚|回滾|롤백",
  improve:
    "mejorar|optimizar|refactorizar|melhorar|otimizar|refatorar|améliorer|optimiser|verbesser[nt]|optimier(?:en|t)|улучшить|оптимизировать|改善|最適化|高速化|优化|改进|重构|개선|최적화",
} as const;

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
