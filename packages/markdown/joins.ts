// What `planlint merge` joins in any Markdown document: ticks, and the logs that its kind declares.
import { entriesOf, joinLog } from "#blocks";
import type { Entry } from "#blocks";
import { cached } from "#kernel";
import type { Document, Join, Line, Sides, TextEdit } from "#kernel";
import { everyBlock, markdownOf } from "./document.ts";
import { itemsOf } from "./items.ts";
import { partOf } from "./parts.ts";

const SIDES = ["base", "first", "second"] as const;

/** A box that one side has ticked or cleared is so in every version. */
export const joinTicks: Join = (sides) => {
  const [base, first, second] = SIDES.map((side) => marksIn(sides[side]));
  const edits: Record<keyof Sides, TextEdit[]> = { base: [], first: [], second: [] };
  for (const [key, olds] of base ?? []) {
    const [firsts, seconds] = [first?.get(key), second?.get(key)];
    // Of several boxes with the same words, nothing tells which one was added or removed.
    if (firsts?.length !== olds.length || seconds?.length !== olds.length) continue;
    for (const [index, old] of olds.entries()) {
      const marks = { base: old, first: firsts[index] ?? old, second: seconds[index] ?? old };
      const [changed, other = changed] = [marks.first, marks.second]
        .map(({ text }) => text)
        .filter((text) => text !== old.text);
      if (changed === undefined || changed.toLowerCase() !== other?.toLowerCase()) continue;
      for (const side of SIDES) edits[side].push({ range: marks[side].range, text: changed });
    }
  }
  return edits;
};

/** The marks of the boxes, by their section and the rest of their line. */
function marksIn(document: Document | undefined): Map<string, Line[]> {
  const marks = new Map<string, Line[]>();
  if (!document) return marks;
  const { sourceCode } = document;
  const listed = everyBlock(document).flatMap((block) =>
    block.type === "ListItem" && block.checkbox ? block.checkbox.range[0] + 1 : [],
  );
  const declared = itemsOf(document).flatMap(({ boxes }) => boxes.map(({ range }) => range[0]));
  const { sections } = markdownOf(document);
  for (const at of [...new Set([...listed, ...declared])].sort((a, b) => a - b)) {
    const title = sections.findLast(({ range }) => range[0] <= at)?.title ?? "";
    const [start, end] = sourceCode.lineAt(at).range;
    const words = sourceCode.text.slice(start, at) + sourceCode.text.slice(at + 1, end);
    const mark = { range: [at, at + 1], text: sourceCode.text.charAt(at) } as const;
    cached(marks, `${title}\n${words}`, () => []).push(mark);
  }
  return marks;
}

export const joinDeclaredLogs: Join = (sides) => {
  const all = (sides.first.declaration.appendOnly ?? []).map(
    (title) =>
      joinLog<Entry>(sides, {
        entriesOf: (document) => inContext(document, entriesOf(partOf(document, title))),
        wordingOf: ({ wording }) => wording,
        levelOf,
        mayRecur: ({ text }) => !/\w[-/:.]\d/.test(text),
        gap: (text) => (/^\s*(?:[-*+|]|\d+[.)])/.test(text) ? "\n" : "\n\n"),
      })?.edits,
  );
  const editsOf = (side: keyof Sides) => all.flatMap((edits) => edits?.[side] ?? []);
  return { base: editsOf("base"), first: editsOf("first"), second: editsOf("second") };
};

/** Headings are below zero, and the rest goes by its indentation. */
function levelOf(text: string): number {
  const [hashes] = /^#+(?= )/.exec(text) ?? [];
  return hashes ? hashes.length - 7 : text.search(/\S/);
}

/**
 * Two new entries may hold the same line, such as "Tests pass", and each must keep it.
 * So a line is named together with its heading, the items that hold it and its paragraph's start.
 */
function inContext({ sourceCode }: Document, entries: readonly Entry[]): Entry[] {
  let holders: { level: number; wording: string }[] = [];
  return entries.flatMap((entry) => {
    const level = levelOf(sourceCode.lineAt(entry.range[0]).text);
    const lines = entry.lines?.() ?? [entry];
    const { wording } = lines[0] ?? entry;
    holders = [...holders.filter((holder) => holder.level < level), { level, wording }];
    const context = holders.map((holder) => holder.wording).join("\n");
    return lines.map((line) => ({ ...line, wording: `${context}\n${line.wording}` }));
  });
}
