import type { Document, Reader } from "#kernel";
import { pathsIn } from "./paths.ts";

// Asks a document's own format. One that has no reader is taken as plain text.

function own(document: Document): Reader | undefined {
  return document.format.reader;
}

export const reader: Reader = {
  items: (document, name, kind) => own(document)?.items(document, name, kind) ?? [],
  unreadTasks: (document) => own(document)?.unreadTasks(document) ?? [],
  drop: (item, reason) => {
    const kind = item.document.declaration.items?.[item.kind];
    return kind?.drop ? kind.drop(item, reason) : own(item.document)?.drop(item, reason);
  },
  dropped: (document, node) => own(document)?.dropped(document, node),
  state: (document) => own(document)?.state(document),
  words: (document) =>
    own(document)?.words(document) ?? {
      text: document.sourceCode.text,
      range: [0, document.sourceCode.text.length],
    },
  prose: (document) => own(document)?.prose(document) ?? document.sourceCode.text,
  part: (document, title) => own(document)?.part(document, title),
  unclosed: (document) => own(document)?.unclosed(document),
  paths: (document, passages) =>
    own(document)?.paths(document, passages) ??
    pathsIn(passages.map(({ text }) => text).join("\n")),
};
