import { count, defineRule, firstOutOfPlace, quote } from "planlint/authoring";
import type { Line } from "planlint/authoring";
import { howToAppend } from "../board/legality.ts";
import { linesOf } from "../board/lines.ts";
import { versionsOf, wordingOf } from "../board/versions.ts";
import { boardOf, CLAIMED, CREATED } from "../examples.ts";
import { folderOf } from "../folder.ts";

const before = boardOf(CREATED);

export const boardAppendOnly = defineRule({
  summary: "Every earlier event stays as it is, and in its place.",
  why: "Actors decide by folding the same log. Once it is edited they no longer agree on who owns what.",
  documents: "qstack/board",
  examples: {
    invalid: [
      {
        before,
        text: boardOf({ ...CREATED, points: 1 }),
        reports: [
          '2:1-2:132 error: The event "{"ts":"2026-03-02T09:00:00Z","actor":"north","event":"created","card":"T-1","poi…" was changed, moved or removed.',
        ],
      },
    ],
    valid: [{ before, text: boardOf(CREATED, CLAIMED) }],
  },
  everyParent: true,
  checkChange(context) {
    const { before: old, after } = versionsOf(context);
    if (!old) return;
    const { events: earlier, broken } = linesOf(old);
    const hint = `Put the earlier lines back. ${howToAppend(context.workspace.show(folderOf(old)))}`;
    if (!after) {
      const message = `The board was deleted, and with it ${count(earlier.length, "event")}.`;
      if (earlier.length > 0) context.report({ message, hint });
      return;
    }

    // A line that did not parse may be fixed where it stands, which makes it an event.
    const lines = [...earlier, ...broken].sort((a, b) => a.range[0] - b.range[0]);
    const mayChange = (line: Line) => !("value" in line);
    const merged = context.merged.map((version) => linesOf(version).events);
    const moved = firstOutOfPlace(lines, linesOf(after).events, { wordingOf, mayChange, merged });
    if (!moved) return;
    const message = `The event ${quote(wordingOf(moved.expected))} was changed, moved or removed.`;
    context.report({ node: context.after && moved.found, message, hint });
  },
});
