import { posix } from "node:path";
import { cached, defineRule } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { fileKey } from "../board/card.ts";
import type { Card } from "../board/card.ts";
import { foldOf } from "../board/fold.ts";
import { boardOf, CLAIMED, CREATED, FOLDER } from "../examples.ts";
import { boardIn, folderOf } from "../folder.ts";

const files = { [`${FOLDER}-2/board-events.js`]: boardOf(CREATED, CLAIMED) };

export const fileConflict = defineRule({
  summary: "No two cards in work, on any boards, own the same file.",
  why: "Cards run side by side in one checkout, so two owners of a file overwrite each other.",
  documents: "qstack/board",
  severity: "warn",
  examples: {
    invalid: [
      {
        text: boardOf(CREATED, CLAIMED),
        files,
        reports: [
          "qstack/compound_engineering/plans/search-2/board-events.js:3:1-3:96 warning: T-1 and T-1 of search are both in work on src/index.ts.",
          "3:1-3:96 warning: T-1 and T-1 of search-2 are both in work on src/index.ts.",
        ],
      },
    ],
    valid: [{ text: boardOf(CREATED), files }],
  },
  checkSet({ documents, workspace, report }) {
    const owners = new Map<string, { document: Document; card: Card }[]>();
    for (const document of documents.filter((board) => boardIn(workspace, folderOf(board)))) {
      // The parse of a copy goes with that copy, so only the cards in work stay in memory.
      for (const card of foldOf({ ...document }).inWork) {
        for (const file of new Set(card.files.map(fileKey))) {
          cached(owners, file, () => []).push({ document, card });
        }
      }
    }

    for (const [file, holding] of owners) {
      for (const [index, { document, card }] of holding.entries()) {
        // The first owner is told too where its rival is on another board, which may be checked alone.
        const rival = index > 0 ? holding[0] : holding.find((other) => other.document !== document);
        if (!rival) continue;
        const where =
          rival.document === document ? "" : ` of ${posix.basename(folderOf(rival.document))}`;
        report({
          document,
          node: card.latest,
          message: `${card.id} and ${rival.card.id}${where} are both in work on ${file}.`,
          hint: `Talk to ${rival.card.owner ?? "its owner"}, and release one of the two.`,
        });
      }
    }
  },
});
