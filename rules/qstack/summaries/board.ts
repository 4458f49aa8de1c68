import { commandLine, folderOf, groupBy, listOf } from "planlint/authoring";
import type { Document, Fact, FoundItem, Summary, Workspace } from "planlint/authoring";
import { boardFileBeside } from "../board/beside.ts";
import { COLUMNS, isClosed } from "../board/card.ts";
import type { Card } from "../board/card.ts";
import { readyCards, remarksOn } from "../board/edges.ts";
import { foldOf } from "../board/fold.ts";
import type { Board } from "../board/fold.ts";
import { outcomeStep } from "./records.ts";

/** As a node, a card's task is its latest event. */
export function tasksOf(document: Document): FoundItem[] {
  return [...foldOf(document).cards.values()].map((card) => {
    const { id, title, files, status: state, dependsOn: needs, into } = card;
    const dropped = state === "split" ? `split into ${listOf(into)}` : undefined;
    const [{ range }, owner] = [card.latest, card.owner ?? undefined];
    return { range, id, title, files, state, done: state === "done", dropped, owner, needs };
  });
}

export function summarizeBoard(document: Document, workspace: Workspace): Summary {
  const plan = folderOf(document);
  if (!boardFileBeside(workspace, document)) {
    const text = "The plan has a board in both formats. Keep one.";
    return { plan, progress: undefined, tasks: undefined, needsHuman: [{ node: document, text }] };
  }
  const board = foldOf(document);
  const cards = [...board.cards.values()].filter(({ status }) => status !== "split");
  const open = cards.filter((card) => !isClosed(card));
  const isOver = cards.length > 0 && open.length === 0;
  const ready = new Set(readyCards(board));

  const work = open.map((node): Fact => {
    const [title, owner] = [`${node.title} (${node.status})`, node.owner ?? undefined];
    return { kind: "work", node, label: node.id, title, files: node.files, owner };
  });
  const holders = [...board.holders].map(([owner, node]): Fact => {
    return { kind: "holder", node, owner, title: `holds the whole board since ${node.ts}` };
  });
  return {
    plan,
    weight: 3,
    state: cards.some(({ owner }) => owner !== null) ? "in progress" : undefined,
    next: isOver ? outcomeStep(workspace, plan) : nextStep(board, plan, ready),
    needsHuman: open.flatMap((card) => (card.status === "blocked" ? blockage(card, plan) : [])),
    facts: [...work, ...holders],
    columns: columnsOf(board, ready),
  };
}

function blockage({ id, title, owner, latest: node, note }: Card, plan: string) {
  const text = `${id} (${title}) is blocked${note ? `: ${note}` : "."}`;
  // Only its owner may move a card.
  const command = owner
    ? commandLine("qstack", "move", plan, id, "claimed", "--by", owner)
    : undefined;
  return { kind: "blocked", node, text, command } as const;
}

function columnsOf(board: Board, ready: ReadonlySet<string>): Summary["columns"] {
  const byStatus = groupBy([...board.cards.values()], ({ status }) => status);
  const shown = (card: Card) => {
    const into = card.into.length > 0 ? [`into ${listOf(card.into)}`] : [];
    const remarks = [...remarksOn(board, card, ready), ...into];
    return { id: card.id, title: card.title, owner: card.owner ?? undefined, remarks };
  };
  const names = COLUMNS.filter((name) => name !== "split" || byStatus.has(name));
  return names.map((name) => ({ name, cards: byStatus.get(name)?.map(shown) ?? [] }));
}

function nextStep(board: Board, plan: string, [ready]: ReadonlySet<string>): Summary["next"] {
  if (ready === undefined)
    return { text: "No card is ready.", command: commandLine("qstack", "board", plan) };
  const [holder] = board.holders.keys();
  const text = holder ? `${holder} holds the board, and may claim ${ready}.` : `Claim ${ready}.`;
  return { text, command: commandLine("qstack", "claim", plan, ready, "--by", holder ?? "NAME") };
}
