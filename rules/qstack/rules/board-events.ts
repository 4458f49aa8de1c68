import { commandLine, defineRule, folderOf, listOf, quote } from "planlint/authoring";
import { boardBeside } from "../board/beside.ts";
import { addCommand } from "../board/legality.ts";
import { boardOf, CLAIMED, CREATED } from "../examples.ts";

const RIVAL = { ...CLAIMED, actor: "south" };

export const boardEvents = defineRule({
  summary: "A board has no unusable event, no replaced or flagged card and at most one holder.",
  why: "Each is a write that did not do what its author believed. A board cannot be rewritten, so these only warn.",
  documents: "qstack/board",
  severity: "warn",
  examples: {
    invalid: [
      {
        text: boardOf(CLAIMED),
        reports: ['2:1-2:96 warning: The event is skipped: no card "T-1" was created.'],
      },
      {
        text: boardOf({ ...CREATED, title: "Index" }, CREATED),
        reports: ['3:1-3:132 warning: T-1 is created again, which replaces "Index".'],
      },
      {
        text: boardOf(CREATED, CLAIMED, RIVAL),
        reports: ["4:1-4:96 warning: T-1 is flagged: south lost a race for it to north."],
      },
    ],
    valid: [boardOf(CREATED, CLAIMED, RIVAL, { ...RIVAL, event: "released" })],
  },
  create({ document, workspace, report }) {
    const board = boardBeside(workspace, document);
    if (!board) return;
    const { unusable, replaced, cards, holders } = board;
    const folder = workspace.show(folderOf(document));
    for (const node of unusable) {
      const hint = "Leave the line, and append the event that was meant.";
      report({ node, message: `The event is skipped: ${node.reason}.`, hint, permanent: true });
    }
    for (const node of replaced) {
      const message = `${node.card.id} is created again, which replaces ${quote(node.card.title)}.`;
      const text = "Leave the line, and add the lost card under a new ID with:";
      const hint = { text, command: addCommand(folder, "CARD") };
      report({ node, message, hint, permanent: true });
    }
    for (const { id, flags } of cards.values()) {
      for (const node of flags) {
        const { loser, reason } = node;
        const command = loser && commandLine("qstack", "release", folder, id, "--by", loser);
        const hint = loser
          ? { text: `${loser} clears this with:`, command }
          : "Check that the card is where it should be. The line stays.";
        report({ node, message: `${id} is flagged: ${reason}.`, hint, permanent: !loser });
      }
    }
    if (holders.size > 1) {
      const command = commandLine("qstack", "stand-down", folder, "--by", "ACTOR");
      report({
        node: [...holders.values()].at(-1),
        message: `The board is held by ${listOf(holders.keys())} at once.`,
        hint: { text: "All but one must run:", command },
      });
    }
  },
});
