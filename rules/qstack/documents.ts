import { posix } from "node:path";
import type { DocumentKind } from "planlint/authoring";
import { foldOf } from "./board/fold.ts";
import { joinEvents } from "./board/join.ts";
import { linesOf, reformatted } from "./board/lines.ts";
import { FOLDER } from "./examples.ts";
import { html } from "./html.ts";
import { planOf } from "./plan.ts";
import { summarizeBoard, tasksOf } from "./summaries/board.ts";
import { summarizeOldPlan, summarizePlan } from "./summaries/plan.ts";
import { summarizeExecution, summarizeOutcome, summarizePrototype } from "./summaries/records.ts";
import { outline } from "./outline.ts";

/** The examples of a kind are saved where its first glob points. */
function kind(name: keyof typeof outline.documents, rest: Omit<DocumentKind, "files">) {
  const place = outline.documents[name];
  return { ...place, examplePath: place.files[0]?.replace("*", posix.basename(FOLDER)), ...rest };
}

/** A box in a record is no task. */
const RECORD = { format: "markdown", items: {} } as const;

export const documents: Readonly<Record<string, DocumentKind>> = {
  plan: kind("plan", {
    format: html,
    nodes: { Sheet: (document) => planOf(document).sheets },
    summarize: summarizePlan,
  }),
  "markdown-plan": kind("markdown-plan", { format: "markdown", summarize: summarizeOldPlan }),
  board: kind("board", {
    format: { comments: (document) => linesOf(document).comments, refuse: reformatted },
    mayBeEmpty: true,
    joins: [joinEvents],
    items: { task: { read: tasksOf } },
    nodes: { Card: (document) => [...foldOf(document).cards.values()] },
    summarize: summarizeBoard,
  }),
  execution: kind("execution", { ...RECORD, summarize: summarizeExecution }),
  outcome: kind("outcome", { ...RECORD, summarize: summarizeOutcome }),
  prototype: kind("prototype", { ...RECORD, summarize: summarizePrototype }),
  // Claimed only so that a prototype with no README has a file to be reported on.
  mock: kind("mock", { format: {}, opaque: true }),
};
