import type { Workspace } from "planlint/authoring";
import { foldOf } from "./board/fold.ts";
import { boardIn, EXECUTION_FILES, filesIn, OUTCOME_FILE } from "./folder.ts";

/** Whether work on a plan has begun: it has a record, or a card was claimed. */
export function hasStarted(workspace: Workspace, folder: string): boolean {
  if (filesIn(workspace, folder, [...EXECUTION_FILES, OUTCOME_FILE]).length > 0) return true;
  const board = boardIn(workspace, folder);
  return (
    board !== undefined && [...foldOf(board).cards.values()].some(({ owner }) => owner !== null)
  );
}
