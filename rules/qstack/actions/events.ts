// Each of these appends one event, if the board allows it.
import { posix } from "node:path";
import { defineAction, oneLine, Refusal } from "planlint/authoring";
import type { ActionContext, FileEdit, Outcome } from "planlint/authoring";
import { COLUMNS } from "../board/card.ts";
import type { Board } from "../board/fold.ts";
import { illegality, legalNow } from "../board/legality.ts";
import { HEADER, writeLine } from "../board/lines.ts";
import { BOARD_FILES } from "../folder.ts";
import { dir, openBoard } from "./open-board.ts";

const word = { type: "string", pattern: "\\S" } as const;
const words = { type: "array", items: word, default: [] } as const;
const card = { ...word, positional: true, required: true, description: "the card's ID" } as const;
const by = { ...word, required: true, description: "the actor" } as const;
const reason = { type: "string", description: "why" } as const;

type Context = ActionContext<{ dir: string; by: string; card?: string }>;

export const add = defineAction({
  summary: "create a card in the backlog",
  args: {
    dir,
    card,
    by,
    title: { ...word, required: true, description: "what it delivers" },
    points: { type: "integer", required: true, description: "1, 2, 3 or 5; an 8 must be split" },
    epic: { ...word, description: "its lane" },
    ref: { ...words, description: "a clause or sheet that specifies it" },
    file: { ...words, description: "a file that it owns" },
    dependsOn: { ...words, description: "a card that must be done first" },
    splitFrom: { ...word, description: "the card that it is part of" },
  },
  run: (context) =>
    append(context, "created", ({ cards }) => {
      const { title, points, epic, ref: refs, file: files, dependsOn, splitFrom } = context.args;
      const unknown = [...dependsOn, splitFrom ?? []].flat().find((id) => !cards.has(id));
      if (unknown) throw new Refusal(`There is no card ${unknown}.`, "Add that card first.");
      return { epic, title, points, refs, files, depends_on: dependsOn, split_from: splitFrom };
    }),
});

export const claim = defineAction({
  summary: "take a card that is ready",
  args: { dir, card, by, reason },
  run: (context) => append(context, "claimed", () => ({ reason: context.args.reason })),
});

export const move = defineAction({
  summary: "move your card to its next column",
  args: {
    dir,
    card,
    status: { type: "string", enum: COLUMNS, positional: true, required: true },
    by,
    note: { type: "string", description: "such as what blocks it" },
  },
  run(context) {
    const { card: id, status: to, note } = context.args;
    return append(context, "moved", ({ cards }) => ({ from: cards.get(id)?.status, to, note }));
  },
});

export const release = defineAction({
  summary: "give your card back, or concede a race for one",
  args: { dir, card, by, reason },
  run: (context) => append(context, "released", () => ({ reason: context.args.reason })),
});

export const split = defineAction({
  summary: "close a card into smaller ones, which add --split-from creates",
  args: {
    dir,
    card,
    by,
    into: { type: "array", items: word, required: true, description: "a child's ID" },
    reason,
  },
  run(context) {
    const { into: lists, reason: why } = context.args;
    const into = lists.flatMap((ids) => ids.split(",").map(oneLine)).filter(Boolean);
    return append(context, "split", () => ({ into, reason: why }));
  },
});

export const coordinate = defineAction({
  summary: "hold the whole board, so that nobody else claims",
  args: { dir, by },
  run: (context) => append(context, "coordinator"),
});

export const standDown = defineAction({
  summary: "stop holding the board",
  args: { dir, by },
  run: (context) => append(context, "stood-down"),
});

function append(context: Context, type: string, detailsOf?: (board: Board) => object): Outcome {
  const { args, time: ts, show, unreadable } = context;
  const { document, board, retired, broken } = openBoard(context);
  if (broken.length > 0)
    throw unreadable(
      args.dir,
      "The board has a line that cannot be parsed, so its state is unknown.",
    );

  const event = { ts, event: type, actor: args.by, card: args.card, ...detailsOf?.(board) };
  const message = illegality(board, event);
  if (message) throw new Refusal(message, legalNow(board, args.card ?? ""));

  const path = document?.path ?? posix.join(args.dir, BOARD_FILES[0]);
  const text = document?.sourceCode.text ?? "";
  const header = retired || text.trim() ? "" : writeLine(HEADER);
  const line = (/[^\n]$/.test(text) ? "\n" : "") + header + writeLine(event, retired);
  const edit: FileEdit = document
    ? { path, edits: [{ range: [text.length, text.length], text: line }] }
    : { path, create: line };
  const what = "to" in event ? `moved to ${String(event.to)}` : type;
  return {
    edits: [edit],
    result: { path: show(path), event },
    text: `${oneLine(args.card ?? args.by)}: ${what}.\n`,
  };
}
