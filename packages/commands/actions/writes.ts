// Turns an action's edits into whole-file writes, and keeps them inside the workspace.
import { basename, dirname, extname, join } from "node:path";
import type { TreeWorkspace } from "#config";
import { realPath } from "#files";
import type { Write } from "#files";
import { claimOf, isInside, Refusal, SourceCode, UsageError } from "#kernel";
import type { FileEdit } from "#kernel";

/** @param named The absolute paths that the user gave as arguments. */
export function writesOf(workspace: TreeWorkspace, edits: readonly FileEdit[], named: string[]) {
  const show = (file: string) => workspace.show(file);
  const current = (file: string): SourceCode | undefined => {
    const source = workspace.source(file);
    const [conflict] = claimOf(workspace, workspace.nameOf(file))?.conflicts ?? [];
    if (conflict) throw new Refusal(`${show(file)}: ${conflict.message}`, conflict.hint);
    if (!source || source instanceof SourceCode) return source;
    throw new Refusal(`${show(file)}: ${source.message}`, source.hint);
  };
  const fresh = (file: string, after: string, like?: string): Write => {
    if (!workspace.stat(file)) return { file, before: undefined, after, like };
    const hint = "planlint never overwrites. Choose another name, or move that file away.";
    throw new Refusal(`${show(file)} exists already.`, hint);
  };
  const tidy = (file: string, text: string, before?: SourceCode): string => {
    const [kind] = workspace.kindsMatching(workspace.nameOf(file));
    const after = new SourceCode(text);
    const edits = kind?.load().format.tidy?.(after, before) ?? [];
    return edits.length > 0 ? after.apply(edits) : text;
  };

  return joined(workspace, edits).flatMap((edit): Write[] => {
    const file = workspace.absolute(edit.path);
    const target = "moveTo" in edit && edit.moveTo ? workspace.absolute(edit.moveTo) : file;
    if (!("chosen" in edit && edit.chosen)) {
      for (const path of new Set([file, target])) assertPermitted(workspace, path, named);
    }
    if ("folder" in edit) return [];
    if ("create" in edit) {
      const text = tidy(file, edit.create);
      return [fresh(file, neighbourOf(workspace, file)?.withLineEnds(text) ?? text)];
    }
    const source = current(file);
    if ("replace" in edit)
      return [{ file, before: source?.raw, after: edit.replace, mode: edit.mode }];

    if (!source) throw new UsageError(`${show(file)} does not exist.`);
    const [before, after] = [source.raw, tidy(file, source.apply(edit.edits), source)];
    if (target !== file) return [fresh(target, after, file), { file, before, after: undefined }];
    return before === after ? [] : [{ file, before, after }];
  });
}

/** A file of the same type beside a new one or, failing that, of the same name in a folder beside. */
function neighbourOf(workspace: TreeWorkspace, file: string): SourceCode | undefined {
  if (!workspace.mayClaim(workspace.nameOf(file))) return undefined;
  const pathsIn = (folder: string) => workspace.list(folder).map((name) => join(folder, name));
  const beside = pathsIn(dirname(file)).filter((other) => extname(other) === extname(file));
  const cousins = pathsIn(dirname(dirname(file))).map((folder) => join(folder, basename(file)));
  const model = [...cousins, ...beside].findLast((other) => workspace.stat(other));
  const source = model === undefined ? undefined : workspace.source(model);
  return source instanceof SourceCode ? source : undefined;
}

/** One file may be reached twice, as through a link. It is written once, with each edit once. */
function joined(workspace: TreeWorkspace, edits: readonly FileEdit[]): FileEdit[] {
  const byFile = new Map<string | FileEdit, FileEdit>();
  for (const edit of edits) {
    const key = "edits" in edit ? workspace.realPath(edit.path) : edit;
    const earlier = byFile.get(key);
    if (earlier && "edits" in earlier && "edits" in edit) {
      const all = [...earlier.edits, ...edit.edits].map(
        (one) => [JSON.stringify(one), one] as const,
      );
      byFile.set(key, { ...(edit.moveTo ? edit : earlier), edits: [...new Map(all).values()] });
    } else {
      byFile.set(key, edit);
    }
  }
  return [...byFile.values()];
}

function assertPermitted(workspace: TreeWorkspace, file: string, named: readonly string[]): void {
  const { root, config, git } = workspace;
  const places = [root, ...named, ...config.ownFolders, git.repository?.commonDir ?? root];
  const real = realPath(file);
  if (places.some((place) => isInside(realPath(place), real))) return;
  throw new UsageError(`${real} is outside the workspace, so nothing was written.`);
}
