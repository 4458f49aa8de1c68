import { defineRule, listOf, quote } from "planlint";
import { frontmatterProblems } from "planlint/markdown";
import { isClosed } from "../board/card.ts";
import { foldOf } from "../board/fold.ts";
import { boardOf, CREATED, FOLDER } from "../examples.ts";
import { boardIn, folderOf } from "../folder.ts";
import { OUTCOME_SCHEMA, OUTCOME_SECTIONS, partsStarting } from "../records.ts";

const text = `---
status: shipped
date: 2026-03-20
commits: [4f1c2ab]
---
${OUTCOME_SECTIONS.map((title) => `\n## ${title}\n`).join("")}`;

export const outcome = defineRule({
  summary:
    "An outcome has valid frontmatter and its four sections, and leaves nothing open on the board.",
  why: "The outcome closes a plan. A card or a holder left behind looks like live work to every later planner.",
  documents: "qstack/outcome",
  examples: {
    invalid: [
      text.replace("shipped", "done"),
      { text, files: { [`${FOLDER}/board-events.js`]: boardOf(CREATED) } },
    ],
    valid: [text],
  },
  create: ({ workspace, report }) => ({
    Document(document) {
      frontmatterProblems(document, OUTCOME_SCHEMA).forEach(report);
      for (const title of OUTCOME_SECTIONS.filter(
        (name) => partsStarting(document, name).length === 0,
      )) {
        report({
          severity: "warn",
          message: `The section ${quote(title)} is missing.`,
          hint: `Add "## ${title}".`,
        });
      }

      const board = boardIn(workspace, folderOf(document));
      if (!board) return;
      const { cards, holders } = foldOf(board);
      const open = [...cards.values()].filter((card) => !isClosed(card)).map(({ id }) => id);
      if (open.length > 0) {
        const hint = "Finish those cards first, or delete the outcome until they are done.";
        report({
          message: `The plan has an outcome, but ${listOf(open, "and")} ${open.length > 1 ? "are" : "is"} still open.`,
          hint,
        });
      }
      for (const holder of holders.keys()) {
        const hint = `Run: planlint qstack stand-down ${folderOf(document)} --by NAME`;
        report({ message: `The plan has an outcome, but ${holder} still holds the board.`, hint });
      }
    },
  }),
});
