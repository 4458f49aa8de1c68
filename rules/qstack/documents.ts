import type { DocumentKind } from "planlint/authoring";
import { foldOf } from "./board/fold.ts";
import { linesOf } from "./board/lines.ts";
import { FOLDER } from "./examples.ts";
import { BOARD_FILES, EXECUTION_FILES, LAYOUTS, OUTCOME_FILE } from "./folder.ts";
import { html } from "./html.ts";
import { planOf } from "./plan.ts";
import { summarizeBoard } from "./summaries/board.ts";
import { summarizePlan } from "./summaries/plan.ts";
import {
  summarizeExecution,
  summarizeOldPlan,
  summarizeOutcome,
  summarizePrototype,
} from "./summaries/records.ts";

function kindIn(
  area: "plans" | "prototypes",
  names: readonly string[],
  rest: Omit<DocumentKind, "files">,
) {
  const files = LAYOUTS.flatMap((layout) => names.map((name) => `${layout}/${area}/*/${name}`));
  const examplePath = `${FOLDER.replace("plans", area)}/${names[0] ?? ""}`;
  return { files: [...files, "!**/.template/**"], examplePath, ...rest };
}

export const documents: Readonly<Record<string, DocumentKind>> = {
  plan: kindIn("plans", ["plan.html"], {
    format: html,
    nodes: { Sheet: (document) => planOf(document).sheets },
    summarize: summarizePlan,
  }),
  "markdown-plan": kindIn("plans", ["plan.md"], {
    format: "markdown",
    summarize: summarizeOldPlan,
  }),
  board: kindIn("plans", BOARD_FILES, {
    format: { comments: (document) => linesOf(document).comments },
    mayBeEmpty: true,
    nodes: { Card: (document) => [...foldOf(document).cards.values()] },
    summarize: summarizeBoard,
  }),
  execution: kindIn("plans", EXECUTION_FILES, {
    format: "markdown",
    summarize: summarizeExecution,
  }),
  outcome: kindIn("plans", [OUTCOME_FILE], { format: "markdown", summarize: summarizeOutcome }),
  prototype: kindIn("prototypes", ["README.md"], {
    inFolder: ["../prototypes/*/README.md"],
    format: "markdown",
    summarize: summarizePrototype,
  }),
  // Claimed only so that a prototype with no README has a file to be reported on.
  mock: kindIn("prototypes", ["index.html"], { inFolder: [], format: {}, opaque: true }),
};
