// PostToolUse: lints the plans that were just edited.
import type { Project, Target } from "#config";
import { disk, overlay } from "#files";
import type { Tree } from "#files";
import { since } from "#git";
import { judgeChange } from "#history";
import type { Policy } from "#history";
import type { FullDiagnostic } from "#kernel";
import type { ToolEdit } from "../tool-edits.ts";

/** The change rules have judged the edit already, before it was saved. */
const POLICY: Policy = {
  via: "edit",
  actor: "agent",
  changeRules: false,
  newErrors: "beyond baseline",
};

/** Where an edit could have come from several texts, it gets the benefit of the doubt. */
export async function lintEdited(project: Project, target: Target, edit: ToolEdit) {
  const files = [target.workspace.absolute(target.path)];
  let fewest: FullDiagnostic[] | undefined;
  for (const before of pastsOf(project, target, edit)) {
    const errors = await judgeChange(project, { before, after: disk, files }, POLICY);
    if (!fewest || errors.length < fewest.length) fewest = errors;
    if (errors.length === 0) break;
  }
  return fewest ?? [];
}

/** An edit that cannot be traced back is compared with HEAD. */
function pastsOf(project: Project, { workspace, path }: Target, edit: ToolEdit): Tree[] {
  const saved = (text: string | null) => overlay(disk, new Map([[workspace.absolute(path), text]]));
  if (!edit.undo) return [saved(null)];
  const texts = edit.undo(workspace.read(path) ?? "");
  if (texts.length > 0) return texts.map(saved);
  const { repository } = workspace;
  return [repository ? since(repository, "HEAD").before : saved(null)];
}
