// What `planlint merge` joins in a board.
import { joinLog, Refusal } from "planlint/authoring";
import type { Document, Join } from "planlint/authoring";
import { Board } from "./fold.ts";
import { illegality } from "./legality.ts";
import { linesOf } from "./lines.ts";
import type { EventLine } from "./lines.ts";
import { wordingOf } from "./versions.ts";

/** The sides disagree where an event was legal on its own branch, and is not after the other's. */
export const joinEvents: Join = (sides) => {
  const entriesOf = (document: Document) => linesOf(document).events;
  const joined = joinLog(sides, { entriesOf, wordingOf });
  if (!joined) return {};
  const known = [sides.first, sides.second].map((side) => illegalIn(entriesOf(side)));
  for (const [wording, message] of illegalIn(joined.entries)) {
    if (known.some((illegal) => illegal.has(wording))) continue;
    throw new Refusal(
      `The sides disagree: ${message}`,
      "In a merge, keep every event of both sides, and append one that puts it right. In a rebase, change your own event.",
    );
  }
  return joined.edits;
};

function illegalIn(events: readonly EventLine[]): Map<string, string> {
  const [board, illegal] = [new Board(), new Map<string, string>()];
  for (const line of events) {
    const message = illegality(board, line.value);
    if (message) illegal.set(wordingOf(line), message);
    board.apply(line);
  }
  return illegal;
}
