import type { Document, Format } from "../pack/document.ts";
import type { Node } from "../text/source-code.ts";

const DIRECTIVE = /^planlint-ignore(-file)?(?=\s|$)(.*?)(?:\s(?:--|—|–)(?:\s.*)?)?$/s;

/** One rule named by one comment. */
export interface Suppression extends Node {
  readonly rule: string;
  /** Undefined where it covers the whole file. */
  readonly line: number | undefined;
}

export function findSuppressions(document: Document, format: Format): Suppression[] {
  const { sourceCode } = document;
  if (!sourceCode.text.includes("planlint-ignore")) return [];

  const suppressions: Suppression[] = [];
  // Going backwards lets a stack of comments share the line below the last of them.
  let below: { start: number; line: number } | undefined;
  for (const { text, range } of format.comments?.(document).toReversed() ?? []) {
    const [, wholeFile, names] = DIRECTIVE.exec(text.trim()) ?? [];
    if (names === undefined) continue;

    const blank = /\s*/y;
    blank.lastIndex = sourceCode.lineAt(range[1]).range[1];
    blank.test(sourceCode.text);
    const next = blank.lastIndex;
    const line = below?.start === next ? below.line : sourceCode.locate(next).line;
    below = { start: range[0], line };
    for (const rule of names.trim().split(/[\s,]+/)) {
      suppressions.push({ rule, range, line: wholeFile ? undefined : line });
    }
  }
  return suppressions;
}
