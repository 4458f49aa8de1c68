// The files of one plan folder, and where such folders live.
import { posix } from "node:path";
import type { Workspace } from "planlint/authoring";

export const LAYOUTS = ["qstack/compound_engineering", "compound-engineering"] as const;

export const PLAN_FILES = ["plan.html", "plan.md"] as const;
export const BOARD_FILES = ["board-events.js", "board.jsonl"] as const;
export const EXECUTION_FILES = ["execution.md", "executor.md", "implementation-notes.md"] as const;
export const OUTCOME_FILE = "outcome.md";
export const FOLDER_FILES = [...PLAN_FILES, ...BOARD_FILES, ...EXECUTION_FILES, OUTCOME_FILE];

/** The paths of those of `names` that the folder has. */
export function filesIn(workspace: Workspace, folder: string, names: readonly string[]): string[] {
  return names.map((name) => posix.join(folder, name)).filter((path) => workspace.stat(path));
}

export const IN_BOTH_FORMATS =
  "Make sure that board-events.js has every event, then delete board.jsonl.";
