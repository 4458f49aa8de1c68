import { asComment, code, plain } from "#corpus";
import { oneLine } from "#kernel";

// Lays a report out, for a terminal or for a pull request.

/** How paths and users' words are written. */
export interface Style {
  readonly path: (text: string) => string;
  readonly words: (text: string) => string;
}

const TEXT: Style = { path: oneLine, words: oneLine };
const MARKDOWN: Style = { path: code, words: plain };

export interface Layout {
  /** Each a heading and its lines. One with no lines is left out. */
  readonly groups: readonly (readonly [string, readonly string[]])[];
  readonly totals: string;
}

/** @param heading Only Markdown has one. */
export function show(format: string, heading: string, lay: (style: Style) => Layout): string {
  const isMarkdown = format === "markdown";
  const { groups, totals } = lay(isMarkdown ? MARKDOWN : TEXT);
  if (isMarkdown) return asComment(heading, totals, groups);
  const shown = groups.map(([title, lines]) =>
    lines.length > 0 ? `${title}\n${lines.map((line) => `  ${line}\n`).join("")}\n` : "",
  );
  return `${shown.join("")}${totals}\n`;
}
