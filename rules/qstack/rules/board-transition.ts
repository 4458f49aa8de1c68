import { defineRule, folderOf, newEntries } from "planlint/authoring";
import { versionsOf } from "../board/beside.ts";
import { textIn } from "../board/event.ts";
import { howToAppend, illegalEvents, legalNow } from "../board/legality.ts";
import { linesOf, wordingOf } from "../board/lines.ts";
import { boardOf, CLAIMED, CREATED } from "../examples.ts";

const before = boardOf(CREATED, CLAIMED);
const movedTo = (to: string) =>
  boardOf(CREATED, CLAIMED, { event: "moved", card: "T-1", from: "claimed", to });

/** Working out what is ready takes a pass over the board, so only the first few problems get it. */
const ADVISED = 5;

export const boardTransition = defineRule({
  summary: "Each new event is a legal step on the board as it then stood.",
  why: "The fold applies a bad write and flags it for ever. This is the last moment at which it can be refused.",
  documents: "qstack/board",
  examples: {
    invalid: { before, text: movedTo("done") },
    reports: ["4:1-4:123 error: T-1 cannot go from claimed to done."],
    valid: { before, text: movedTo("in-progress") },
  },
  checkChange(context) {
    const { before: old } = versionsOf(context);
    const { after, merged, workspace, report } = context;
    if (!after) return;
    const { events } = linesOf(after);
    const fresh = new Set(newEntries(old ? linesOf(old).events : [], events, wordingOf));

    const inherited = new Set(merged.flatMap((version) => linesOf(version).events.map(wordingOf)));

    let reported = 0;
    for (const { node, message, board } of illegalEvents(events, fresh)) {
      if (inherited.has(wordingOf(node))) {
        const hint =
          "The line came in with a merge, so it stays. Append the event that puts it right.";
        report({ node, message, hint, severity: "warn", permanent: true });
      } else {
        const card = textIn((node.value as { card?: unknown } | null)?.card);
        const advice = reported++ < ADVISED ? ` ${legalNow(board, card)}` : "";
        const hint = howToAppend(`Take the line out.${advice}`, workspace.show(folderOf(after)));
        report({ node, message, hint });
      }
    }
  },
});
