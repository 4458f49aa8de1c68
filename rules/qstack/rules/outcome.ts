import { commandLine, defineRule, folderOf, listOf, quote } from "planlint/authoring";
import type { Document, Problem } from "planlint/authoring";
import { frontmatterProblems, titleKey } from "planlint/markdown";
import { boardBeside } from "../board/beside.ts";
import { isClosed } from "../board/card.ts";
import { boardOf, CREATED, FOLDER } from "../examples.ts";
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
      {
        text: text.replace("shipped", "done"),
        reports: [
          '2:9-2:13 error: "status" is "done", but must be proposed, approved, in-progress, shipped or abandoned.',
        ],
      },
      {
        text,
        files: { [`${FOLDER}/board-events.js`]: boardOf(CREATED) },
        reports: ["1:1-1:1 error: The plan has an outcome, but T-1 is still open."],
      },
    ],
    valid: [text],
  },
  create({ document, workspace, report }) {
    frontmatterProblems(document, OUTCOME_SCHEMA).forEach(report);
    for (const title of OUTCOME_SECTIONS) {
      if (partsStarting(document, title).length === 0) report(missing(document, title));
    }

    const board = boardBeside(workspace, document);
    if (!board) return;
    const { cards, holders } = board;
    const open = [...cards.values()].filter((card) => !isClosed(card)).map(({ id }) => id);
    if (open.length > 0) {
      const message = `The plan has an outcome, but ${listOf(open)} ${open.length > 1 ? "are" : "is"} still open.`;
      const hint = "Finish those cards first, or delete the outcome until they are done.";
      report({ message, hint });
    }
    for (const holder of holders.keys()) {
      const folder = workspace.show(folderOf(document));
      const command = commandLine("qstack", "stand-down", folder, "--by", holder);
      const hint = { text: "Run:", command };
      report({ message: `The plan has an outcome, but ${holder} still holds the board.`, hint });
    }
  },
});

function missing({ sourceCode }: Document, title: string): Problem {
  const node = sourceCode
    .lines()
    .find(({ text }) => /^#+[^ \t#]/.test(text) && titleKey(text).startsWith(titleKey(title)));
  const hint = node
    ? "This line is not a heading. Put a space after its # marks."
    : `Add "## ${title}".`;
  return { node, severity: "warn", message: `The section ${quote(title)} is missing.`, hint };
}
