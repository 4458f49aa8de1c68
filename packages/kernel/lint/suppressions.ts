import type { Document, Format } from "../pack/document.ts";
import { nearest } from "../text/phrases.ts";
import type { Node } from "../text/source-code.ts";
import type { FullDiagnostic } from "./diagnostic.ts";
import type { Host } from "./host.ts";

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

export function suppress(diagnostics: readonly FullDiagnostic[], all: readonly Suppression[]) {
  const keyOf = (rule: string, line?: number) => `${rule} ${line ?? "file"}`;
  const unused = new Map(all.map((entry) => [keyOf(entry.rule, entry.line), entry]));
  const declared = new Set(unused.keys());

  const kept = diagnostics.filter(({ rule, line }) => {
    const key = [keyOf(rule, line), keyOf(rule)].find((candidate) => declared.has(candidate));
    if (key) unused.delete(key);
    return !key;
  });
  return { kept, unused: [...unused.values()] };
}

export function unusedProblem({ rule, range }: Suppression, { config }: Host, path: string) {
  const { catalog } = config;
  const known = catalog.rule(rule);
  if (!known) {
    const message = `The suppression names ${rule ? `"${rule}", which is not a rule` : "no rule"}.`;
    const hint = `Write: planlint-ignore ${nearest(rule, catalog.ruleIds()) ?? "PACK/RULE"} -- reason`;
    return { range, message, hint };
  }
  // A rule that is off under this preset may be on under another.
  if ((config.rule(rule, path)?.severity ?? "off") === "off") return undefined;
  if (known.checkChange ?? known.checkPlanChange) {
    const message = `${rule} checks changes, so the document that it guards cannot suppress it.`;
    return { range, message, hint: "Delete the comment, or turn the rule off in the config." };
  }
  const message = `The suppression of ${rule} silences nothing.`;
  return { range, message, hint: "Delete the comment." };
}
