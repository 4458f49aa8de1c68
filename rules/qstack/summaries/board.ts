import { commandLine, listOf } from "planlint/authoring";
import type { Document, Fact, FoundItem, Summary, Workspace } from "planlint/authoring";
import { COLUMNS, isClosed } from "../board/card.ts";
import { readyCards, remarksOn } from "../board/edges.ts";
import { foldOf } from "../board/fold.ts";
import type { Board } from "../board/fold.ts";
import { boardIn, folderOf } from "../folder.ts";
import { outcomeStep } from "./records.ts";

/** As a node, a card's task is its latest event. */
export function tasksOf(document: Document): FoundItem[] {
  return [...foldOf(document).cards.values()].map((card) => {
    const { id, title, files, status: state, dependsOn: needs, latest, into } = card;
    const dropped = state === "split" ? `split into ${listOf(into)}` : undefined;
    const owner = card.owner ?? undefined;
    return {
      range: latest.range,
      id,
      title,
      files,
      state,
      done: state === "done",
      dropped,
      owner,
      needs,
    };
  });
}

export function summarizeBoard(document: Document, workspace: Workspace): Summary {
  const plan = folderOf(document);
  if (!boardIn(workspace, plan)) {
    return {
      plan,
      progress: undefined,
      tasks: undefined,
      needsHuman: [{ node: document, text: "The plan has a board in both formats. Keep one." }],
    };
  }
  const board = foldOf(document);
  const cards = [...board.cards.values()].filter(({ status }) => status !== "split");
  const open = cards.filter((card) => !isClosed(card));
  const ready = new Set(readyCards(board));

  const work = open.map((card): Fact => {
    const { id: label, title, status, files, owner } = card;
    return {
      kind: "work",
      node: card,
      label,
      title: `${title} (${status})`,
      files,
      owner: owner ?? undefined,
    };
  });
  const holders = [...board.holders].map(([owner, node]): Fact => {
    return { kind: "holder", node, owner, title: `holds the whole board since ${node.ts}` };
  });
  return {
    plan,
    weight: 3,
    state: cards.some(({ owner }) => owner !== null) ? "in progress" : undefined,
    next:
      open.length > 0 || cards.length === 0
        ? nextStep(board, plan, ready)
        : outcomeStep(workspace, plan),
    needsHuman: open
      .filter(({ status }) => status === "blocked")
      .map(({ id, title, owner, latest, note }) => ({
        kind: "blocked",
        node: latest,
        text: `${id} (${title}) is blocked${note ? `: ${note}` : "."}`,
        // Only its owner may move a card.
        command: owner
          ? commandLine("qstack", "move", plan, id, "claimed", "--by", owner)
          : undefined,
      })),
    facts: [...work, ...holders],
    columns: COLUMNS.map((name) => ({
      name,
      cards: [...board.cards.values()]
        .filter(({ status }) => status === name)
        .map((card) => {
          const into = card.into.length > 0 ? [`into ${listOf(card.into)}`] : [];
          const remarks = [...remarksOn(board, card, ready), ...into];
          return { id: card.id, title: card.title, owner: card.owner ?? undefined, remarks };
        }),
    })).filter(({ name, cards: own }) => name !== "split" || own.length > 0),
  };
}

function nextStep(board: Board, plan: string, [ready]: ReadonlySet<string>): Summary["next"] {
  if (ready === undefined)
    return { text: "No card is ready.", command: commandLine("qstack", "board", plan) };
  const [holder] = board.holders.keys();
  return {
    text:
      holder === undefined
        ? `Claim ${ready}.`
        : `${holder} holds the board, and may claim ${ready}.`,
    command: commandLine("qstack", "claim", plan, ready, "--by", holder ?? "NAME"),
  };
}
