// The board of a plan's folder, as the folder's documents see it.
import { folderOf } from "planlint/authoring";
import type { ChangeContext, Document, Workspace } from "planlint/authoring";
import { BOARD_FILES, EXECUTION_FILES, filesIn, OUTCOME_FILE } from "../folder.ts";
import { foldOf } from "./fold.ts";

/** Undefined where the folder has no board, or has both formats and so none that can be trusted. */
export function boardFileBeside(workspace: Workspace, document: Document): Document | undefined {
  const [path, rival] = filesIn(workspace, folderOf(document), BOARD_FILES);
  return path && !rival ? workspace.document(path) : undefined;
}

export function boardBeside(workspace: Workspace, document: Document) {
  const file = boardFileBeside(workspace, document);
  return file && foldOf(file);
}

/** The two sides of a change to a board, which may have moved from one format to the other. */
export function versionsOf({ before, after, previous, workspace }: ChangeContext<unknown>) {
  return {
    before: before ?? (after && boardFileBeside(previous, after)),
    after: after ?? (before && boardFileBeside(workspace, before)),
  };
}

/** Whether work on a plan has begun: it has a record, or a card was claimed. */
export function hasStarted(workspace: Workspace, plan: Document): boolean {
  const records = filesIn(workspace, folderOf(plan), [...EXECUTION_FILES, OUTCOME_FILE]);
  if (records.length > 0) return true;
  const cards = boardBeside(workspace, plan)?.cards.values() ?? [];
  return [...cards].some(({ owner }) => owner !== null);
}
