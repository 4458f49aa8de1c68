// What `planlint merge` joins of the logs that a Markdown kind declares.
import { joinLog } from "#blocks";
import type { Document, Join, PartEntry, Sides } from "#kernel";
import { logOf } from "#plan";

export const joinDeclaredLogs: Join = (sides) => {
  const logs = (sides.first.declaration.appendOnly ?? []).map((title) =>
    joinLog<PartEntry>(sides, {
      entriesOf: (document) => inContext(document, logOf(document, title)),
      wordingOf: ({ wording }) => wording,
      levelOf,
      mayRecur: ({ text }) => !/\w[-/:.]\d/.test(text),
      gap: (text) => (/^\s*(?:[-*+|]|\d+[.)])/.test(text) ? "\n" : "\n\n"),
    }),
  );
  const editsOf = (side: keyof Sides) => logs.flatMap((log) => log?.edits[side] ?? []);
  return { base: editsOf("base"), first: editsOf("first"), second: editsOf("second") };
};

/** Headings are below zero, and the rest goes by its indentation. */
export function levelOf(text: string): number {
  const [hashes] = /^#+(?= )/.exec(text) ?? [];
  return hashes ? hashes.length - 7 : text.search(/\S/);
}

/**
 * Two new entries may hold the same line, such as "Tests pass", and each must keep it.
 * So a line is named together with its heading, the items that hold it and its paragraph's start.
 */
function inContext({ sourceCode }: Document, entries: readonly PartEntry[]): PartEntry[] {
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
