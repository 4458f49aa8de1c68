import { folderOf } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";
import { boardBeside } from "./board/fold.ts";
import { EXECUTION_FILES, filesIn, OUTCOME_FILE } from "./folder.ts";

/** Whether work on a plan has begun: it has a record, or a card was claimed. */
export function hasStarted(workspace: Workspace, plan: Document): boolean {
  if (filesIn(workspace, folderOf(plan), [...EXECUTION_FILES, OUTCOME_FILE]).length > 0)
    return true;
  return [...(boardBeside(workspace, plan)?.cards.values() ?? [])].some(
    ({ owner }) => owner !== null,
  );
}
