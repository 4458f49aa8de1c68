import { count, listOf } from "planlint/authoring";
import type { Card } from "./card.ts";
import { waitingOn } from "./edges.ts";
import type { Board } from "./fold.ts";

/** What a view of the board says of a card, beside its title and its owner. Its points come first. */
export function remarksOn(board: Board, card: Card, ready: ReadonlySet<string>): string[] {
  const waiting = waitingOn(board, card);
  return [
    count(card.points ?? 0, "point"),
    ready.has(card.id) ? "ready" : [],
    waiting.length > 0 ? `waits on ${listOf(waiting, "and")}` : [],
    card.flags.map(({ reason }) => `flagged: ${reason}`),
  ].flat();
}
