import { appendOnlyProblem, defineRule, folderOf } from "planlint/authoring";
import type { Document, Line, Log } from "planlint/authoring";
import { versionsOf } from "../board/beside.ts";
import { howToAppend } from "../board/legality.ts";
import { linesOf, wordingOf } from "../board/lines.ts";
import { boardOf, CLAIMED, CREATED } from "../examples.ts";

const before = boardOf(CREATED);

/**
 * A line that did not parse may be fixed where it stands, which makes it an event.
 * One that does not parse now is for `board-syntax` to report.
 */
const logSince = (old: Document | undefined): Log<Line> => ({
  entriesOf(document) {
    const { events, broken } = linesOf(document);
    const lines = [...events, ...(document === old ? broken : [])];
    lines.sort((a, b) => a.range[0] - b.range[0]);
    return lines.map((line) => ({ ...line, text: wordingOf(line) }));
  },
  wordingOf: ({ text }) => text,
  mayChange: (line) => !("value" in line),
  nouns: { document: "board", entry: "event", entries: "events" },
});

export const boardAppendOnly = defineRule({
  summary: "Every earlier event stays as it is, and in its place.",
  why: "Actors decide by folding the same log. Once it is edited they no longer agree on who owns what.",
  documents: "qstack/board",
  examples: {
    invalid: { before, text: boardOf({ ...CREATED, points: 1 }) },
    reports: [
      '2:1-2:132 error: The event "{"ts":"2026-03-02T09:00:00Z","actor":"north","event":"created","card":"T-1","poi…" was changed or removed.',
    ],
    valid: { before, text: boardOf(CREATED, CLAIMED) },
  },
  everyParent: true,
  checkChange(context) {
    const versions = versionsOf(context);
    const problem = appendOnlyProblem({ ...context, ...versions }, logSince(versions.before));
    if (!problem || !versions.before) return;
    const folder = context.workspace.show(folderOf(versions.before));
    const hint = howToAppend("Put the earlier lines back.", folder);
    context.report({ node: context.after && problem.node, message: problem.message, hint });
  },
});
