// The language of a run's questions and templates.

/** The first letter of a script, and both of a region. */
const CAPITALS =
  /(?<=^[a-z]+-)[a-z](?=[a-z]{3}(?:-|$))|(?<=^[a-z]+(?:-[a-z]{4})?-)[a-z]{2}(?=-|$)/g;

/** `ZH-hant` becomes `zh-Hant`. Undefined if it is not a language tag. */
export function normalizeTag(typed: unknown): string | undefined {
  const tag = typeof typed === "string" ? typed.trim().toLowerCase() : "";
  if (!/^[a-z]{2,3}(?:-[a-z\d]{1,8})*$/.test(tag)) return undefined;
  return tag.replace(CAPITALS, (part) => part.toUpperCase());
}

export function isChinese(tag: string | undefined): boolean {
  return tag?.split("-")[0] === "zh";
}

const NOT_PROSE = [
  /```[^]*?(?:```|$)|`[^`]*`/g,
  // Paths, URLs and `/command` or `$command` prefixes. Chinese has no space to end them.
  /(?<![!-~])[!-~]*[/\\$][!-~]*/g,
  /(?<![\w.-])[\w-]+(?:\.[a-z]\w*)+/gi,
  /(?<![a-z])(?:zh-han[st]|skip-refinement-execute|(?:mini|small|big|huge|deep-research)-plan|optim-plans)(?![a-z])/gi,
];

/** Chinese where Han characters are over 60% of Han characters and other words, with no kana. */
export function recommendLanguage(request: string): "zh-hans" | "en" {
  const prose = NOT_PROSE.reduce((text, pattern) => text.replace(pattern, " "), request);
  const han = prose.match(/\p{Script=Han}/gu)?.length ?? 0;
  const words =
    prose.replace(/\p{Script=Han}/gu, " ").match(/\p{L}[\p{L}\p{M}\p{N}'’_-]*/gu)?.length ?? 0;
  const hasKana = /[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(prose);
  return !hasKana && han * 5 > (han + words) * 3 ? "zh-hans" : "en";
}
