// What the blocks need to know of a Markdown document.
import type { Reader } from "#kernel";
import { markdownOf } from "./document.ts";
import { fieldsOf } from "./fields.ts";
import { readItems } from "./items.ts";
import { partOf } from "./parts.ts";
import { pathsOf } from "./paths.ts";
import { proseOf, wordsOf } from "./prose.ts";
import { stateOf } from "./status.ts";
import { droppedAt, strikeOut } from "./struck.ts";
import { unreadTasksOf } from "./unread-tasks.ts";

export const markdownReader: Reader = {
  items: readItems,
  unreadTasks: unreadTasksOf,
  drop: strikeOut,
  dropped: droppedAt,
  words: (document) => ({ text: wordsOf(document), range: [0, document.sourceCode.text.length] }),
  prose: proseOf,
  part: partOf,

  state(document) {
    const { lifecycle } = document.declaration;
    const state = stateOf(document);
    const node = lifecycle && fieldsOf(document)?.locate(lifecycle.field);
    return node && state !== undefined ? { range: node.range, state } : undefined;
  },

  unclosed(document) {
    const { unclosed } = markdownOf(document);
    const rest = unclosed ? document.sourceCode.text.slice(unclosed.range[0]) : "";
    return /\n[ \t]{0,12}(?:#{2,6} |[-*+] |\d+\. |\|)/.test(rest) ? unclosed : undefined;
  },

  paths: (document, passages) => [
    ...new Set(passages.flatMap((passage) => pathsOf(document, passage).map(({ text }) => text))),
  ],
};
