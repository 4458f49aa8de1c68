import { stripVTControlCharacters } from "node:util";
import { quote } from "#kernel";
import type { Document, PartEntry, Reader, UnreadTask } from "#kernel";
import { saysNone } from "./none.ts";
import { pathsIn } from "./paths.ts";

// Asks a document's own format. One that has no reader is taken as plain text.

function own(document: Document): Reader | undefined {
  return document.format.reader;
}

/** What starts a terminal's colour code. */
export const ESCAPE = "\u001b";

/** Why such a line is not read as a task, and how to put that right. */
export const COLOURED = {
  cause: "it has a terminal's colour codes",
  hint: "Take the colour codes out of the line.",
} as const;

/** Where a pack finds its own tasks, a line of prose that starts with colour codes may have been one. */
function colouredLines(document: Document): UnreadTask[] {
  const { declaration, format, sourceCode } = document;
  if (!declaration.items?.task?.read || !sourceCode.text.includes(ESCAPE)) return [];
  return sourceCode.lines().flatMap(({ range, text }) => {
    if (!text.trimStart().startsWith(ESCAPE) || format.isCode?.(document, range[0]) !== false)
      return [];
    const name = `The line ${quote(stripVTControlCharacters(text))}`;
    return { range, name, key: undefined, ...COLOURED };
  });
}

export const reader: Reader = {
  items: (document, name, kind) => own(document)?.items(document, name, kind) ?? [],
  unreadTasks: (document) => [
    ...(own(document)?.unreadTasks(document) ?? []),
    ...colouredLines(document),
  ],
  drop: (item, reason) => {
    const kind = item.document.declaration.items?.[item.kind];
    return kind?.drop ? kind.drop(item, reason) : own(item.document)?.drop(item, reason);
  },
  dropped: (document, node) => own(document)?.dropped(document, node),
  state: (document) => own(document)?.state(document),
  words(document) {
    const { text } = document.sourceCode;
    return own(document)?.words(document) ?? { text, range: [0, text.length] };
  },
  prose: (document) => own(document)?.prose(document) ?? document.sourceCode.text,
  part: (document, title) => own(document)?.part(document, title),
  unclosed: (document) => own(document)?.unclosed(document),
  paths: (document, passages) =>
    own(document)?.paths(document, passages) ??
    pathsIn(passages.map(({ text }) => text).join("\n")),
};

/** The entries of a log. "None yet" stands in for them, and is not one. */
export function logOf(document: Document, title: string): readonly PartEntry[] {
  const part = reader.part(document, title);
  const entries = part?.entries.filter(({ range }) => range[0] !== part.footerAt) ?? [];
  const isEdge = (index: number) => index === 0 || index === entries.length - 1;
  return entries.filter(({ text }, index) => !isEdge(index) || !saysNone(text, ["entry"]));
}
