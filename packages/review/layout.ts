import { code, list, plain } from "#corpus";
import { count, oneLine } from "#kernel";

// Lays a report out, for a terminal or for a pull request.

/** How paths and users' words are written. */
export interface Style {
  readonly path: (text: string) => string;
  readonly words: (text: string) => string;
}

export interface Layout {
  /** Each a heading and its lines. One with no lines is left out. */
  readonly groups: readonly (readonly [string, readonly string[]])[];
  readonly totals: string;
}

/** GitHub refuses a comment of more than 65,536 characters. */
const MAX_BYTES = 60_000;

export function asText(lay: (style: Style) => Layout): string {
  const { groups, totals } = lay({ path: oneLine, words: oneLine });
  const shown = groups.map(([title, lines]) =>
    lines.length > 0 ? `${title}\n${lines.map((line) => `  ${line}\n`).join("")}\n` : "",
  );
  return `${shown.join("")}${totals}\n`;
}

/** Long lists are cut, and then the last groups, until it fits in one comment. */
export function asMarkdown(heading: string, lay: (style: Style) => Layout): string {
  const { groups, totals } = lay({ path: code, words: plain });
  const filled = groups.filter(([, lines]) => lines.length > 0);
  for (let [limit, kept] = [100, filled.length]; ; limit > 10 ? (limit >>= 1) : (kept >>= 1)) {
    const shown = filled
      .slice(0, kept)
      .map(([title, lines]) => `### ${title}\n\n${list(lines, limit)}`);
    const rest =
      kept < filled.length ? [`${count(filled.length - kept, "more section")} did not fit.`] : [];
    const text = `${[`## ${heading}`, totals, ...shown, ...rest].join("\n\n")}\n`;
    if (Buffer.byteLength(text) <= MAX_BYTES || kept === 0) return text;
  }
}
