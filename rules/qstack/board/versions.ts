import { folderOf } from "planlint/authoring";
import type { ChangeContext, Document, Line } from "planlint/authoring";
import { boardIn } from "../folder.ts";

/** The two sides of a change to a board, which may have moved from one format to the other. */
export function versionsOf(
  context: Pick<ChangeContext, "before" | "after" | "previous" | "workspace">,
) {
  const { before, after, previous, workspace } = context;
  const beside = (other: Document | undefined) => (other ? folderOf(other) : "");
  return {
    before: before ?? boardIn(previous, beside(after)),
    after: after ?? boardIn(workspace, beside(before)),
  };
}

/** The same for two lines that differ only in spacing or in the call around them. */
export function wordingOf({ text }: Line): string {
  return text.replace(/^qstackBoardEvent\(|\);?$/g, "").replace(/("(?:[^"\\]|\\.)*")|\s+/g, "$1");
}
