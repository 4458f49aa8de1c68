// The fold: what a board's events add up to. It applies bad writes as the protocol says to, and
// flags them. Whether a new event is legal is for legality.ts to say.
import { memoize, quote } from "planlint/authoring";
import type { Document, Node } from "planlint/authoring";
import { isInWork, POINTS } from "./card.ts";
import type { Card } from "./card.ts";
import { readEvent, textIn, textsIn } from "./event.ts";
import type { BoardEvent } from "./event.ts";
import { linesOf } from "./lines.ts";
import type { EventLine } from "./lines.ts";

export const foldOf = memoize((document: Document) => {
  const board = new Board();
  for (const line of linesOf(document).events) board.apply(line);
  return board;
});

export class Board {
  readonly cards = new Map<string, Card>();
  /** The event by which each holder took the board. */
  readonly holders = new Map<string, Node & { readonly ts: string }>();
  readonly unusable: (Node & { readonly reason: string })[] = [];
  /** The events that created a card anew, each with the card that was lost. */
  readonly replaced: (Node & { readonly card: Card })[] = [];
  /** The cards whose files nobody else may take. */
  readonly inWork = new Set<Card>();

  apply({ value, range }: EventLine): void {
    const event = readEvent(this, value);
    if (typeof event === "string") {
      this.unusable.push({ range, reason: event });
      return;
    }
    const { type, actor, ts, fields } = event;
    const card = this.cards.get(event.card);
    if (type === "coordinator") this.holders.set(actor, { range, ts });
    else if (type === "stood-down") this.holders.delete(actor);
    else if (type === "created") {
      if (card) this.inWork.delete(card);
      if (card) this.replaced.push({ range, card });
      this.cards.set(event.card, create(event, { range }));
    } else if (card && type === "note") {
      card.note = textIn(fields.note) || textIn(fields.text) || card.note;
    } else if (card && type !== "epic" && type !== "note") {
      card.note = textIn(fields.note);
      CHANGES[type](card, event, { range });
      card.latest = { range };
      if (isInWork(card)) this.inWork.add(card);
      else this.inWork.delete(card);
    }
  }
}

function create({ card: id, fields }: BoardEvent, node: Node): Card {
  const reason = `it has ${fields.points === undefined ? "no" : quote(fields.points)} points, not 1, 2, 3, 5 or 8`;
  return {
    range: node.range,
    id,
    title: textIn(fields.title),
    points: typeof fields.points === "number" ? fields.points : null,
    refs: textsIn(fields.refs),
    files: textsIn(fields.files),
    dependsOn: textsIn(fields.depends_on),
    splitFrom: textIn(fields.split_from) || undefined,
    into: [],
    status: "backlog",
    owner: null,
    claimedAt: "",
    latest: node,
    flags: POINTS.includes(fields.points) ? [] : [{ ...node, reason }],
  };
}

const CHANGES = {
  claimed(card: Card, { actor, ts }: BoardEvent, node: Node) {
    const rival = card.owner === actor ? null : card.owner;
    const wins = card.owner === null || isEarlier(ts, card.claimedAt);
    if (rival !== null) {
      const [winner, loser] = wins ? [actor, rival] : [rival, actor];
      card.flags.push({ ...node, loser, reason: `${loser} lost a race for it to ${winner}` });
    }
    if (wins) Object.assign(card, { owner: actor, claimedAt: ts });
    if (wins || rival === null) card.status = "claimed";
  },

  moved(card: Card, { from, to = card.status }: BoardEvent, node: Node) {
    if (from !== card.status) {
      const reason = `a move ${from ? `from ${from}` : "with no from"} found it in ${card.status}`;
      card.flags.push({ ...node, reason });
    }
    card.status = to;
  },

  released(card: Card, { actor }: BoardEvent, node: Node) {
    if (card.flags.some(({ loser }) => loser === actor)) {
      card.flags = card.flags.filter(({ loser }) => loser !== actor);
    } else if (card.owner === actor) {
      Object.assign(card, { status: "backlog", owner: null, claimedAt: "" });
    } else {
      card.flags.push({ ...node, reason: `${actor} released it without owning it` });
    }
  },

  split(card: Card, { into }: BoardEvent) {
    Object.assign(card, { status: "split", into });
  },
};

/** As times where both are, since `…00.5Z` sorts before `…00Z` as text. */
function isEarlier(a: string, b: string): boolean {
  const gap = Date.parse(a) - Date.parse(b);
  return Number.isNaN(gap) ? a < b : gap < 0;
}
