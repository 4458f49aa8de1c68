// Turns a user's words into Markdown or YAML that reads back as those words.
import { oneLine, unicodeEscape } from "#kernel";
import { parseYaml } from "#schema";

/** Plain where that is safe, and otherwise quoted. */
export function yamlScalar(text: string): string {
  const isSimple = /^[\p{L}\p{N}][\p{L}\p{N} ._/-]*$/u.test(text);
  const readBack = isSimple ? parseYaml(text) : undefined;
  if (readBack && "value" in readBack && readBack.value === text) return text;
  return JSON.stringify(text).replace(/[\x7f-\x9f\u2028\u2029\ufffe\uffff]/g, unicodeEscape);
}

const CODE_SPAN = /(?<!`)`[^`\\]+`(?!`)/;
const ACTIVE = /[\\`*[\]<|]|~(?=~)|(?<=~)~|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/u;
const SPAN_OR_ACTIVE = new RegExp(`${CODE_SPAN.source}|${ACTIVE.source}`, "gu");

/**
 * One line of Markdown that can stand in a sentence, a heading or a table cell, and that starts
 * no structure there. A code span is kept, since whoever typed one meant it.
 */
export function escapeText(text: string): string {
  return oneLine(text)
    .replace(SPAN_OR_ACTIVE, (match) => (match.length > 1 ? match : `\\${match}`))
    .replace(/^[#>+=-]|#$/g, "\\$&")
    .replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2");
}

/** {@link escapeText} for a table cell, where even a code span must escape its pipes. */
export function escapeCell(text: string): string {
  return escapeText(text).replace(/\\.|\|/g, (match) => (match === "|" ? "\\|" : match));
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** For the text of an element, or an attribute in double quotes. */
export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? character);
}
