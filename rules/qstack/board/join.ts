// What `planlint merge` joins in a board.
import { joinLog, Refusal } from "planlint/authoring";
import type { Document, Join } from "planlint/authoring";
import { illegalEvents } from "./legality.ts";
import { linesOf, wordingOf } from "./lines.ts";

/** The sides disagree where an event was legal on its own branch, and is not after the other's. */
export const joinEvents: Join = (sides) => {
  const entriesOf = (document: Document) => linesOf(document).events;
  const joined = joinLog(sides, { entriesOf, wordingOf });
  if (!joined) return {};
  const before = [sides.first, sides.second].flatMap((side) => [...illegalEvents(entriesOf(side))]);
  const known = new Set(before.map(({ node }) => wordingOf(node)));
  for (const { node, message } of illegalEvents(joined.entries)) {
    if (known.has(wordingOf(node))) continue;
    throw new Refusal(
      `The sides disagree: ${message}`,
      "In a merge, keep every event of both sides, and append one that puts it right. In a rebase, change your own event.",
    );
  }
  return joined.edits;
};
