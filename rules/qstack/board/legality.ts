// Whether an event may be appended. The actions and the board-transition rule both ask here.
import { commandLine, legalSteps, listOf, objection, quote } from "planlint/authoring";
import type { Hint } from "planlint/authoring";
import { CARD_LIFECYCLE, isClosed, POINTS } from "./card.ts";
import type { Card } from "./card.ts";
import { notReady, readyCards } from "./edges.ts";
import { readEvent } from "./event.ts";
import type { BoardEvent } from "./event.ts";
import { Board } from "./fold.ts";
import type { EventLine } from "./lines.ts";

/** Replays a board, and gives each illegal event among `judged` with the board as it then stands. */
export function* illegalEvents(events: readonly EventLine[], judged = new Set(events)) {
  const board = new Board();
  for (const node of events) {
    const message = judged.has(node) && illegality(board, node.value);
    if (message) yield { node, message, board };
    board.apply(node);
  }
}

/** A sentence that says why `value` is not a legal next event; undefined if it is one. */
export function illegality(board: Board, value: unknown): string | undefined {
  const event = readEvent(board, value);
  if (typeof event === "string") return `The event is unusable: ${event}.`;
  const { type, actor, fields } = event;
  const holders = listOf(board.holders.keys());
  const card = board.cards.get(event.card);

  if (!actor) return "The event has no actor.";
  if (type === "coordinator" && holders) return `The board is held by ${holders}.`;
  if (type === "claimed" && holders && !board.holders.has(actor))
    return `Only ${holders}, who holds the board, may claim a card.`;
  if (type === "created" && card) return `${card.id} exists already.`;
  if (type === "created" && !POINTS.includes(fields.points))
    return `${quote(fields.points)} points is not 1, 2, 3, 5 or 8.`;
  const reason = card && cardObjection(board, card, event);
  return card && reason && `${card.id} ${reason}.`;
}

function cardObjection(board: Board, card: Card, event: BoardEvent): string | undefined {
  const { type, actor, from, to = "", into } = event;
  const { status, owner } = card;
  const notOwned =
    owner === actor ? undefined : owner ? `belongs to ${owner}` : "has not been claimed";
  const closed = isClosed(card) ? `is ${status}` : undefined;
  switch (type) {
    case "claimed":
      return notReady(board, card);
    case "moved":
      if (from !== status) return `is in ${status}, so the move must say "from": "${status}"`;
      return notOwned ?? objection(CARD_LIFECYCLE, { from, to, subject: card });
    case "released":
      return card.flags.some(({ loser }) => loser === actor) ? undefined : (closed ?? notOwned);
    case "split":
      if (into.length === 0 || into.includes(card.id)) return "must be split into other cards";
      return closed ?? (owner ? notOwned : undefined);
    default:
      return undefined;
  }
}

/** What may be done with a card now, or with the board where there is no such card. */
export function legalNow(board: Board, id: string): string {
  const card = board.cards.get(id);
  if (card?.owner && !isClosed(card)) {
    return `${card.owner} may move, release or split ${id}. ${legalSteps(CARD_LIFECYCLE, card.status)}`;
  }
  const ready = readyCards(board);
  const claims =
    ready.length > 0 ? `Ready to claim: ${listOf(ready)}.` : "No card is ready to claim.";
  const holders = listOf(board.holders.keys());
  return holders ? `${claims} The board is free once ${holders} stands down.` : claims;
}

/** @param first What to do before that. */
export function howToAppend(first: string, folder: string): Hint {
  return {
    text: `${first} To append a legal event, use add, claim, release, split or:`,
    command: commandLine("qstack", "move", folder, "CARD", "STATUS", "--by", "ACTOR"),
  };
}

export function addCommand(folder: string, id: string): string {
  return `${commandLine("qstack", "add", folder, id)} --title TEXT --points COUNT --by ACTOR`;
}
