// Keeps users' words text in the Markdown that goes into a pull request.
import { count, oneLine } from "#kernel";

/** GitHub refuses a comment of more than 65,536 characters. */
const MAX_BYTES = 60_000;

/** Besides markup, this stops GitHub from making a mention, a reference or an emoji of it. */
export function plain(text: string): string {
  return oneLine(text)
    .replace(/[\\`*_~[\]<>|&$!]|^[-+#=]|(?<=^\d{1,9})[.)]/g, "\\$&")
    .replace(/[@#](?=\w)|:(?=[\w/])|(?<=www)\./g, "$&&#8203;");
}

export function code(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [fence, space] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return fence + space + oneLine(text) + space + fence;
}

/**
 * Long lists are cut, and then the last groups, until it fits in one comment.
 * @param groups Each a heading and its lines. One with no lines is left out.
 */
export function asComment(
  heading: string,
  lead: string,
  groups: readonly (readonly [string, readonly string[]])[],
  longest = 100,
): string {
  const filled = groups.filter(([, lines]) => lines.length > 0);
  for (let [limit, kept] = [longest, filled.length]; ; limit > 10 ? (limit >>= 1) : (kept >>= 1)) {
    const shown = filled
      .slice(0, kept)
      .map(([title, lines]) => `### ${title}\n\n${list(lines, limit)}`);
    const rest =
      kept < filled.length ? [`${count(filled.length - kept, "more section")} did not fit.`] : [];
    const text = `${[`## ${heading}`, lead, ...shown, ...rest].join("\n\n")}\n`;
    if (Buffer.byteLength(text) <= MAX_BYTES || kept === 0) return text;
  }
}

export function list(items: readonly string[], limit: number): string {
  const more = items.length > limit ? [`… and ${items.length - limit} more.`] : [];
  return [...items.slice(0, limit), ...more].map((item) => `- ${item}`).join("\n");
}
