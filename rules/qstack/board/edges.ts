// How cards depend on each other. Sets grow as they are walked, so no chain needs recursion.
import { count, findCycles, listOf } from "planlint/authoring";
import { fileKey, isClosed, READY_POINTS } from "./card.ts";
import type { Card } from "./card.ts";
import type { Board } from "./fold.ts";

/** A card's own dependencies and those of its ancestors, as written. */
export function writtenDependencies({ cards }: Board, card: Card): Set<string> {
  const lineage = new Set([card]);
  for (const { splitFrom } of lineage) {
    const parent = splitFrom === undefined ? undefined : cards.get(splitFrom);
    if (parent) lineage.add(parent);
  }
  return new Set([...lineage].flatMap(({ dependsOn }) => dependsOn));
}

/** The same, with each split card replaced by its children, at any depth. */
export function resolvedDependencies(board: Board, card: Card): string[] {
  const ids = writtenDependencies(board, card);
  for (const id of ids) for (const child of childrenOf(board, id)) ids.add(child);
  return [...ids].filter((id) => id !== card.id && childrenOf(board, id).length === 0);
}

function childrenOf({ cards }: Board, id: string): readonly string[] {
  const card = cards.get(id);
  return card?.status === "split" ? card.into : [];
}

/** A dependency that was never created is waited on, since it is certainly not done. */
export function waitingOn(board: Board, card: Card): string[] {
  if (card.status !== "backlog") return [];
  return resolvedDependencies(board, card).filter((id) => {
    const dependency = board.cards.get(id);
    return !dependency || !isClosed(dependency);
  });
}

/** Why a card is not ready, in words that follow its ID; undefined if it is. */
export function notReady(board: Board, card: Card): string | undefined {
  if (card.status !== "backlog")
    return `is ${card.status}${card.owner ? `, with ${card.owner}` : ""}`;
  if (!READY_POINTS.includes(card.points))
    return `has ${card.points ?? "no"} points, so it must be split`;
  const waiting = waitingOn(board, card);
  if (waiting.length > 0) return `waits on ${listOf(waiting)}`;

  const files = new Set(card.files.map(fileKey));
  for (const other of files.size > 0 ? board.inWork : []) {
    const shared = other.files.find((file) => files.has(fileKey(file)));
    if (shared) return `shares ${shared} with ${other.id}, which is ${other.status}`;
  }
  return undefined;
}

export function readyCards(board: Board): string[] {
  return [...board.cards.values()].filter((card) => !notReady(board, card)).map(({ id }) => id);
}

/**
 * Each card is two nodes here: itself, and the list of what it needs, which its children share.
 * That keeps the graph as small as the board, where spelling out what is inherited would not.
 */
export function dependencyCycles(board: Board): string[][] {
  const { cards } = board;
  const [self, needs] = [(id: string) => `=${id}`, (id: string) => `>${id}`];
  const cycles = findCycles([...cards.keys()].map(self), (node) => {
    const id = node.slice(1);
    const children = childrenOf(board, id);
    if (node === self(id)) return children.length > 0 ? children.map(self) : [needs(id)];
    const { dependsOn = [], splitFrom } = cards.get(id) ?? {};
    return [...dependsOn.map(self), ...(splitFrom === undefined ? [] : [needs(splitFrom)])];
  });
  return cycles.map((cycle) => [...new Set(cycle.map((node) => node.slice(1)))]);
}

/** What a view of the board says of a card, beside its title and its owner. Its points come first. */
export function remarksOn(board: Board, card: Card, ready: ReadonlySet<string>): string[] {
  const waiting = waitingOn(board, card);
  return [
    count(card.points ?? 0, "point"),
    ready.has(card.id) ? "ready" : [],
    waiting.length > 0 ? `waits on ${listOf(waiting)}` : [],
    card.flags.map(({ reason }) => `flagged: ${reason}`),
  ].flat();
}
