import { count, defineRule, quote } from "planlint/authoring";
import { linesOf } from "../board/lines.ts";
import { contentOf, versionsOf } from "../board/versions.ts";
import { boardOf, CLAIMED, CREATED } from "../examples.ts";
import { howToAppend } from "../board/how-to-append.ts";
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
    const { events } = linesOf(after);
    let [at, fixable] = [0, broken.length];
    for (const line of earlier) {
      const content = contentOf(old, line);
      const start = at;
      for (; fixable > 0 && contentOf(after, events[at]) !== content; fixable--) at++;
      if (contentOf(after, events[at++]) === content) continue;
      const node = context.after && events[start];
      context.report({
        node,
        message: `The event ${quote(content)} was changed, moved or removed.`,
        hint,
      });
      return;
    }
  },
});
