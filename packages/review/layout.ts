import { asComment, code, plain } from "#corpus";
import { oneLine } from "#kernel";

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

export function asText(lay: (style: Style) => Layout): string {
  const { groups, totals } = lay({ path: oneLine, words: oneLine });
  const shown = groups.map(([title, lines]) =>
    lines.length > 0 ? `${title}\n${lines.map((line) => `  ${line}\n`).join("")}\n` : "",
  );
  return `${shown.join("")}${totals}\n`;
}

export function asMarkdown(heading: string, lay: (style: Style) => Layout): string {
  const { groups, totals } = lay({ path: code, words: plain });
  return asComment(heading, totals, groups);
}
