// Tells a check that a person makes from one that a machine makes.

/** Programs that show something, and succeed whatever it says. */
const VIEWER =
  /^(?:open|xdg-open|less|more|cat|bat|head|tail|vim?|nano|code|firefox|chrome|chromium) [^|&;]*$/;

/** An instruction in backticks, such as `look at the page` or `make sure it works`. */
const SENTENCE =
  /^(?:(?:look|read|review|inspect|ask|confirm|ensure|see|visit|click|eyeball|visually|make sure|by) [a-z]|[a-z]+ (?:the|that|an|whether) \w)/i;

const PERSON = String.raw`QA|reviewer|operator|human|person|someone|designer|owner|maintainer|tester|lead|PM`;
const BY_A_PERSON = new RegExp(
  [
    String.raw`\bmanual(?:ly|mente|\W{0,3}$|:| (?:check|review|inspection|test|QA|verif|step))|\bmanuell`,
    String.raw`\bby (?:hand|eye|an? (?:${PERSON}))\b|\bvisual(?:ly| (?:check|review|inspection))|\beyeball|\bsign(?:s|ed)? off`,
    String.raw`\b(?:${PERSON}) (?:\w+ )?(?:read|review|inspect|look|check|confirm|open|run|verifie|approve|judge)s?\b`,
    String.raw`(?:^|\b(?:and|then) )(?:read|review|inspect|look|click|watch)\b`,
    "目視|手動|手动|人工|수동|вручную",
  ].join("|"),
  "i",
);
const DENIED = /\b(?:no|not|never|without|instead of|rather than) [^.,;]{0,40}/gi;

/** A command with such a word gives a verdict, whoever starts it or reads on afterwards. */
const GIVES_A_VERDICT =
  /test|spec|check|lint|verif|valid|assert|audit|bench|build|grep|e2e|\b(?:ci|tsc|mypy|vet|clippy|jest|cmp|exit)\b|--(?:fail|strict|exit-code|quiet)| -[a-z]{0,3}[ef]|^[![]/i;

/** @param instruction The words around the command that say how to verify. */
export function isManual(command: string, instruction: string): boolean {
  if (VIEWER.test(command) || SENTENCE.test(command)) return true;
  return BY_A_PERSON.test(instruction.replace(DENIED, "")) && !GIVES_A_VERDICT.test(command);
}
