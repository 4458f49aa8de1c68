// PostToolUse: lints the plans that were just edited.
import {
  disk,
  findChanges,
  introducedErrors,
  notInBaseline,
  overlay,
  since,
} from "../../kernel/mod.ts";
import type { Finding, Target, Targets, Tree } from "../../kernel/mod.ts";
import type { ToolEdit } from "./tool-edits.ts";

export async function lintEdited(targets: Targets, edits: readonly ToolEdit[]): Promise<Finding[]> {
  const findings: Finding[][] = [];
  for (const edit of edits) {
    const target = await targets.ofFile(edit.destination, false);
    if (target.engine.workspace.mayClaim(target.path)) findings.push(await errorsOf(target, edit));
  }
  return findings.flat();
}

/** Where an edit could have come from several texts, it gets the benefit of the doubt. */
async function errorsOf(target: Target, edit: ToolEdit): Promise<Finding[]> {
  const { workspace } = target.engine;
  const files = [workspace.absolute(target.path)];
  let fewest: Finding[] | undefined;
  for (const before of pastsOf(target, edit)) {
    const changes = await findChanges(workspace.project, { before, after: disk, files });
    const errors = changes.flatMap((change) => introducedErrors(change));
    if (!fewest || errors.length < fewest.length) fewest = errors;
    if (errors.length === 0) break;
  }
  const document = workspace.document(target.path);
  return document ? notInBaseline(workspace, document, fewest ?? []) : (fewest ?? []);
}

/** An edit that cannot be traced back is compared with HEAD. */
function pastsOf({ engine: { workspace }, path }: Target, edit: ToolEdit): Tree[] {
  const saved = (text: string | null) => overlay(disk, new Map([[workspace.absolute(path), text]]));
  if (!edit.undo) return [saved(null)];
  const texts = edit.undo(workspace.read(path) ?? "");
  if (texts.length > 0) return texts.map(saved);
  const repository = workspace.project.repositories.around(workspace.root);
  return [repository ? since(repository, "HEAD").before : saved(null)];
}
