// What a run knows of this pack before it has found one of its files.
import type { PackOutline } from "planlint/authoring";
import { BOARD_FILES, EXECUTION_FILES, LAYOUTS, OUTCOME_FILE } from "./folder.ts";

function filesIn(area: "plans" | "prototypes", names: readonly string[]): string[] {
  const files = LAYOUTS.flatMap((layout) => names.map((name) => `${layout}/${area}/*/${name}`));
  return [...files, "!**/.template/**"];
}

export const outline = {
  name: "qstack",
  settings: {},
  documents: {
    plan: { files: filesIn("plans", ["plan.html"]) },
    "markdown-plan": { files: filesIn("plans", ["plan.md"]) },
    board: { files: filesIn("plans", BOARD_FILES) },
    execution: { files: filesIn("plans", EXECUTION_FILES) },
    outcome: { files: filesIn("plans", [OUTCOME_FILE]) },
    prototype: {
      files: filesIn("prototypes", ["README.md"]),
      inFolder: ["../prototypes/*/README.md"],
    },
    mock: { files: filesIn("prototypes", ["index.html"]), inFolder: [] },
  },
} satisfies PackOutline;
