import { defineRule, folderOf, isRecord, quote } from "planlint/authoring";
import { HEADER, linesOf, writeLine } from "../board/lines.ts";
import { boardOf, CREATED, FOLDER } from "../examples.ts";
import { BOARD_FILES, filesIn, IN_BOTH_FORMATS } from "../folder.ts";

export const boardSyntax = defineRule({
  summary: "A board starts with its header, has one call on each line, and exists in one format.",
  why: "A browser runs this file. One broken line blanks the whole board, and any other code would be executed.",
  documents: "qstack/board",
  examples: {
    invalid: [
      {
        text: `${boardOf()}qstackBoardEvent({ event: "note" });\n`,
        reports: [
          '2:1-2:37 error: "qstackBoardEvent({ event: "note" });" is not one qstackBoardEvent(JSON); call.',
        ],
      },
      { text: writeLine(CREATED), reports: ["1:1-1:88 error: The board has no header."] },
      {
        text: boardOf(),
        files: { [`${FOLDER}/board.jsonl`]: "{}\n" },
        reports: [
          "1:1-1:1 error: The plan has both board-events.js and board.jsonl, so neither is read.",
        ],
      },
    ],
    valid: [boardOf(CREATED), { path: `${FOLDER}/board.jsonl`, text: writeLine(CREATED, true) }],
  },
  create({ document, workspace, report }) {
    const { retired, header, events, broken } = linesOf(document);
    if (!retired && filesIn(workspace, folderOf(document), BOARD_FILES).length > 1) {
      const message = "The plan has both board-events.js and board.jsonl, so neither is read.";
      report({ message, hint: IN_BOTH_FORMATS });
    }
    for (const node of broken) {
      const form = retired ? "one JSON value" : "one qstackBoardEvent(JSON); call";
      const hint =
        "Fix the line or delete it. An event stands on one line, with its keys in double quotes.";
      report({ node, message: `${quote(node.text)} is not ${form}.`, hint });
    }

    const hint = `Make the first line: ${writeLine(HEADER, retired).trim()}`;
    const startsBroken = (broken[0]?.range[0] ?? Infinity) < (events[0]?.range[0] ?? Infinity);
    const format = isRecord(header?.value) ? header.value.format : undefined;
    if (header && format !== HEADER.format) {
      report({ node: header, message: `The board's format is ${quote(format)}, not 1.`, hint });
    } else if (!header && !retired && !startsBroken) {
      report({ node: events[0], message: "The board has no header.", hint });
    }
  },
});
