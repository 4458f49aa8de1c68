import { posix } from "node:path";
import { shellWord } from "planlint/authoring";
import type { Document, Fact, Summary, Workspace } from "planlint/authoring";
import { COLUMNS, isClosed } from "../board/card.ts";
import { readyCards } from "../board/edges.ts";
import { foldOf } from "../board/fold.ts";
import type { Board } from "../board/fold.ts";
import { boardIn, folderOf } from "../folder.ts";

export function summarizeBoard(document: Document, workspace: Workspace): Summary {
  const plan = folderOf(document);
  if (!boardIn(workspace, plan)) {
    return {
      plan,
      needsHuman: [{ node: document, text: "The plan has a board in both formats. Keep one." }],
    };
  }
  const board = foldOf(document);
  const cards = [...board.cards.values()].filter(({ status }) => status !== "split");
  const open = cards.filter((card) => !isClosed(card));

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
    progress: { done: cards.length - open.length, total: cards.length },
    tasks: () =>
      cards.map((card) => {
        const { id, title, files } = card;
        return { node: card.latest, id, title, files, done: isClosed(card) };
      }),
    next: nextStep(board, plan, open.length),
    needsHuman: open
      .filter(({ status }) => status === "blocked")
      .map(({ id, title, owner, latest }) => ({
        node: latest,
        text: `${id} (${title}) is blocked.`,
        command: `planlint qstack move ${shellWord(plan)} ${shellWord(id)} claimed --by ${shellWord(owner ?? "OWNER")}`,
      })),
    facts: [...work, ...holders],
    columns: COLUMNS.filter((name) => name !== "split").map((name) => ({
      name,
      cards: cards
        .filter(({ status }) => status === name)
        .map(({ id, title, owner }) => ({ id, title, owner: owner ?? undefined })),
    })),
  };
}

function nextStep(board: Board, plan: string, open: number): Summary["next"] {
  const [ready] = readyCards(board);
  const folder = shellWord(plan);
  if (ready !== undefined) {
    return {
      text: `Claim ${ready}.`,
      command: `planlint qstack claim ${folder} ${shellWord(ready)} --by NAME`,
    };
  }
  if (open > 0 || board.cards.size === 0)
    return { text: "No card is ready.", command: `planlint qstack board ${folder}` };
  return {
    text: "Write the outcome.",
    command: `planlint new qstack/outcome ${shellWord(posix.basename(plan))}`,
  };
}
