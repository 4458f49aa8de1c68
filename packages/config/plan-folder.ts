// Finds the folder that is one plan, and the documents in it.
import { posix } from "node:path";
import { cached, compareText, Globs, Memo, memoize } from "#kernel";
import type { Pack } from "#kernel";
import type { TreeWorkspace } from "./tree-workspace.ts";

const globsOf = memoize(
  ({ folder = [] }: Pack) => new Globs([folder].flat().map((glob) => glob.replace(/\/$/, ""))),
);

/** The nearest folder at or above `start` that the pack declares to be a plan. */
export function declaredFolder(pack: Pack, start: string): string | undefined {
  if (start === posix.dirname(start)) return undefined;
  return globsOf(pack).match(start) ? start : declaredFolder(pack, posix.dirname(start));
}

export function planFolderOf(workspace: TreeWorkspace, name: string, path: string) {
  const pack = workspace.config.catalog.find(name)?.pack;
  if (pack?.folder === undefined) return undefined;
  // A path that a pack may claim is a file, so the disk need not be asked.
  const isFolder =
    workspace.kindsMatching(path).length === 0 && workspace.stat(path)?.type === "folder";
  const start = isFolder ? path : posix.dirname(path);
  const folder = declaredFolder(pack, start);
  return cached(workspace.inHand.planFolders, `${name} ${folder ?? start}`, () => {
    // A document outside every declared folder makes a plan with those right beside it.
    const isPart = (inner: string) => folder !== undefined && !globsOf(pack).match(inner);
    const files = filesBelow(workspace, folder ?? start, isPart).flatMap((file) => {
      const own = workspace.kindsMatching(file).filter((kind) => kind.pack === name);
      return own.length > 0 ? { path: file, kinds: own.map(({ id }) => id) } : [];
    });
    files.sort((a, b) => compareText(a.path, b.path));
    return Object.assign(new Memo(), { path: folder ?? start, files });
  });
}

function filesBelow(
  workspace: TreeWorkspace,
  folder: string,
  enters: (folder: string) => boolean,
): string[] {
  return workspace.tree.list(workspace.absolute(folder)).flatMap(({ name, type, symlink }) => {
    const path = posix.join(folder, name);
    if (type !== "folder") return path;
    const isSkipped = symlink || name === "node_modules" || name === ".git" || !enters(path);
    return isSkipped ? [] : filesBelow(workspace, path, enters);
  });
}
