import { posix } from "node:path";
import { cached, defineRule, folderOf } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { boardBeside } from "../board/beside.ts";
import { fileKey } from "../board/card.ts";
import type { Card } from "../board/card.ts";
import { boardOf, CLAIMED, CREATED, FOLDER } from "../examples.ts";

/** What is kept of a card in work, so that its board need not be. */
type Owner = Pick<Card, "id" | "owner" | "latest"> & Pick<Document, "path">;

const files = { [`${FOLDER}-2/board-events.js`]: boardOf(CREATED, CLAIMED) };

export const fileConflict = defineRule({
  summary: "No two cards in work, on any boards, own the same file.",
  why: "Cards run side by side in one checkout, so two owners of a file overwrite each other.",
  documents: "qstack/board",
  severity: "warn",
  examples: {
    invalid: { text: boardOf(CREATED, CLAIMED), files },
    reports: [
      "qstack/compound_engineering/plans/search-2/board-events.js:3:1-3:96 warning: T-1 and T-1 of search are both in work on src/index.ts.",
      "3:1-3:96 warning: T-1 and T-1 of search-2 are both in work on src/index.ts.",
    ],
    valid: { text: boardOf(CREATED), files },
  },
  checkSet({ workspace, report }) {
    const owners = new Map<string, Owner[]>();
    workspace.each("qstack/board", (board) => {
      const inWork = boardBeside(workspace, board)?.inWork ?? [];
      for (const { id, owner, latest, files: named } of inWork) {
        for (const file of new Set(named.map(fileKey)))
          cached(owners, file, () => []).push({ id, owner, latest, path: board.path });
      }
    });

    for (const [file, holding] of owners) {
      for (const [index, { path, id, latest }] of holding.entries()) {
        // The first owner is told too where its rival is on another board, which may be checked alone.
        const rival = index > 0 ? holding[0] : holding.find((other) => other.path !== path);
        if (!rival) continue;
        const where = rival.path === path ? "" : ` of ${posix.basename(folderOf(rival))}`;
        report({
          document: { path },
          node: latest,
          message: `${id} and ${rival.id}${where} are both in work on ${file}.`,
          hint: `Talk to ${rival.owner ?? "its owner"}, and release one of the two.`,
        });
      }
    }
  },
});
