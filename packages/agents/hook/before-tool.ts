// PreToolUse: works out the files as they would be, and judges the change before it lands.
import {
  disk,
  findChanges,
  isError,
  judgeChange,
  judgeWrites,
  overlay,
  since,
} from "../../kernel/mod.ts";
import type { Comparison, Finding, Judgement, Project, Targets } from "../../kernel/mod.ts";
import type { ToolEdit } from "./tool-edits.ts";

export async function judgeEdits(targets: Targets, edits: readonly ToolEdit[]): Promise<Finding[]> {
  const touched = new Set(edits.flatMap(({ file, destination }) => [file, destination]));
  const gated = (await judgeWrites(targets, [...touched])).filter(isError);

  const contents = await contentsAfter(targets, edits);
  const step = { before: disk, after: overlay(disk, contents), files: [...contents.keys()] };
  const objections = await errorsOf(targets.project, step, { via: "edit", actor: "agent" });
  return [...gated, ...(await withoutRepairs(targets.project, step, objections))];
}

/** Only a file that may be a plan is read. */
async function contentsAfter(targets: Targets, edits: readonly ToolEdit[]) {
  const contents = new Map<string, string | null>();
  for (const edit of edits) {
    const from = await targets.ofFile(edit.file, false);
    const to = await targets.ofFile(edit.destination, false);
    if (![from, to].some(({ engine, path }) => engine.workspace.mayClaim(path))) continue;

    const { workspace } = from.engine;
    const [file, destination] = [
      workspace.absolute(from.path),
      to.engine.workspace.absolute(to.path),
    ];
    const text = edit.apply(contents.get(file) ?? workspace.read(from.path) ?? "");
    if (text !== undefined) contents.set(file, null).set(destination, text);
  }
  return contents;
}

/**
 * Putting back a log that was rewritten through a shell is a rewrite too, seen from the disk.
 * It is let through where the file breaks the rule against HEAD now, and will not afterwards.
 */
async function withoutRepairs(project: Project, step: Comparison, objections: Finding[]) {
  const repository = objections.length > 0 && project.repositories.around(project.cwd);
  if (!repository) return objections;
  const fromHead = { ...step, before: since(repository, "HEAD").before };
  const onDisk = await errorsOf(
    project,
    { ...fromHead, after: disk },
    { via: "range", actor: "unknown" },
  );
  const afterwards = await errorsOf(project, fromHead, { via: "range", actor: "agent" });

  const isMended = (concerns: (error: Finding) => boolean) =>
    onDisk.some(concerns) && !afterwards.some(concerns);
  return objections.filter(({ path, rule }) => {
    const mendsFile = isMended((error) => error.path === path);
    const mendsRule = isMended((error) => error.path === path && error.rule === rule);
    return !(mendsFile || mendsRule);
  });
}

async function errorsOf(project: Project, comparison: Comparison, judgement: Judgement) {
  const changes = await findChanges(project, comparison);
  return changes.flatMap((change) => judgeChange(change, judgement)).filter(isError);
}
