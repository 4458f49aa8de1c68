import { isRecord, quote } from "planlint/authoring";
import { COLUMNS } from "./card.ts";
import type { Board } from "./fold.ts";

const OF_BOARD = ["coordinator", "stood-down", "epic", "created"] as const;
const OF_CARD = ["note", "claimed", "moved", "released", "split"] as const;

/** An event with every field in its expected type, whatever the line held. */
export type BoardEvent = Exclude<ReturnType<typeof readEvent>, string>;

export function textIn(value: unknown): string {
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

export function textsIn(value: unknown): string[] {
  return [value].flat().map(textIn).filter(Boolean);
}

/** The event, or why this board cannot use it. */
export function readEvent({ cards, holders }: Board, fields: unknown) {
  if (!isRecord(fields)) return `it is ${quote(fields)}, not an object`;
  const type = [...OF_BOARD, ...OF_CARD].find((known) => known === fields.event);
  const [ts, actor] = [textIn(fields.ts), textIn(fields.actor)];
  const [card, from] = [textIn(fields.card), textIn(fields.from)];
  const to = COLUMNS.find((known) => known === fields.to);
  if (!type) return `${quote(fields.event)} is not a known event`;
  if (!ts) return "it has no ts";
  if (type === "moved" && !to) return `${quote(fields.to)} is not a status`;
  if (type === "created" && !card) return "it names no card";
  if (OF_CARD.some((known) => known === type) && !cards.has(card))
    return `no card ${quote(card)} was created`;
  if (type === "stood-down" && !holders.has(actor))
    return `${quote(actor)} does not hold the board`;
  return { type, ts, actor, card, from, to, into: textsIn(fields.into), fields };
}
