import { cached, count, defineAction, listOf, oneLine } from "planlint/authoring";
import { COLUMNS, fileKey } from "../board/card.ts";
import type { Card } from "../board/card.ts";
import {
  readyCards,
  remarksOn,
  resolvedDependencies,
  waitingOn,
  writtenDependencies,
} from "../board/edges.ts";
import type { Board } from "../board/fold.ts";
import { dir, openBoard } from "./open-board.ts";

export const board = defineAction({
  summary: "show a plan's cards by column",
  readOnly: true,
  args: { dir },
  run(context) {
    const { board: folded, broken } = openBoard(context);
    const [holders, ready] = [[...folded.holders.keys()], readyCards(folded)];
    const unreadable = folded.unusable.length + broken.length;
    const note = `${count(broken.length, "line")} of the board cannot be parsed. planlint check shows where.`;
    return {
      result: {
        holders,
        unreadable,
        ready,
        // On a large board `related` is quadratic, so it is left until JSON asks for it.
        get cards() {
          return describeCards(folded);
        },
      },
      text: render(folded, new Set(ready), unreadable),
      notes: broken.length > 0 ? [note] : [],
    };
  },
});

function indexBy(cards: readonly Card[], keysOf: (card: Card) => readonly string[]) {
  const index = new Map<string, string[]>();
  for (const card of cards)
    for (const key of keysOf(card)) cached(index, key, () => []).push(card.id);
  return (key: string) => index.get(key) ?? [];
}

function describeCards(folded: Board) {
  const cards = [...folded.cards.values()];
  const topicsOf = ({ refs, files }: Card) => [
    ...refs.map((ref) => `§${ref}`),
    ...files.map((file) => `/${fileKey(file)}`),
  ];
  const blockedBy = indexBy(cards, (card) => resolvedDependencies(folded, card));
  const sharing = indexBy(cards, topicsOf);

  return cards.map((card) => {
    const { id, title, status, owner, points, flags, files } = card;
    const blocks = blockedBy(id);
    const needs = [...writtenDependencies(folded, card), ...resolvedDependencies(folded, card)];
    const edges = new Set([id, ...needs, ...blocks]);
    const related = [...new Set(topicsOf(card).flatMap(sharing))].filter(
      (each) => !edges.has(each),
    );
    const [flagged, waiting] = [flags.length > 0, waitingOn(folded, card)];
    return { id, title, status, owner, points, flagged, files, waiting, blocks, related };
  });
}

function render(folded: Board, ready: ReadonlySet<string>, unreadable: number): string {
  const cards = [...folded.cards.values()];
  const lineOf = (card: Card) => {
    const [points = "", ...others] = remarksOn(folded, card, ready);
    const remarks = [points, card.owner || [], others].flat();
    return `  ${oneLine(`${card.id} ${card.title} (${remarks.join("; ")})`)}`;
  };
  const columns = COLUMNS.flatMap((name) => {
    const inColumn = cards.filter(({ status }) => status === name);
    return inColumn.length > 0 ? [`${name} (${inColumn.length})`, ...inColumn.map(lineOf)] : [];
  });
  const lines = [
    folded.holders.size > 0 ? oneLine(`Held by ${listOf(folded.holders.keys())}.`) : [],
    cards.length > 0 ? columns : "The board has no cards.",
    unreadable > 0 ? `${count(unreadable, "event")} could not be used.` : [],
  ];
  return `${lines.flat().join("\n")}\n`;
}
