import { posix, sep } from "node:path";
import { folderOf, memoizeBy, Supersessions } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { fieldOf } from "./frontmatter.ts";
import { foldersOf } from "./settings.ts";

/**
 * Which of the protocol's two folders holds a document, and the way to the folder above them, from which links start.
 * That is the workspace root, unless planlint was started in or beside the plans with no config.
 */
export function placeOf(workspace: Workspace, document: Document) {
  const [folders, folder] = [foldersOf(document), folderOf(document)];
  const root = workspace.root.replaceAll("\\", "/");
  for (const name of ["archive", "plans"] as const) {
    const own = folders[name];
    if (folder === own) return { name, home: "." };
    const home = posix.join(folder, posix.relative(`/${own}`, "/"));
    if (home.startsWith("..") && posix.join(root, folder).endsWith(`/${own}`))
      return { name, home };
  }
  return { name: undefined, home: "." };
}

export function pathInArchive(workspace: Workspace, document: Document): string {
  const { home } = placeOf(workspace, document);
  return posix.join(home, foldersOf(document).archive, posix.basename(document.path));
}

/** The file in the archive that has the same name as a document in the plans folder. */
export function archivedCopy(workspace: Workspace, document: Document): string | undefined {
  if (placeOf(workspace, document).name !== "plans") return undefined;
  const path = pathInArchive(workspace, document);
  return workspace.stat(path)?.type === "file" ? path : undefined;
}

export const supersessions = new Supersessions((workspace, document) =>
  ["supersedes", "superseded_by"].flatMap((key) => {
    const name = fieldOf(document, key);
    if (name === undefined) return [];
    const { range } = markdownOf(document).frontmatter?.locate(key) ?? document;
    const found = [placeOf(workspace, document).home, folderOf(document)]
      .map((start) => posix.join(start, name.replaceAll("\\", "/")))
      .find((path) => workspace.stat(path)?.type === "file");
    const targets = found ? [workspace.document(found)?.path ?? found] : [];
    return { range, key, name, targets, supersedes: key === "supersedes" };
  }),
);

const workOutside = memoizeBy((workspace: Workspace, folder: string) => {
  const real = workspace.realPath(folder) + sep;
  return workspace.git.uncommitted().filter((path) => !workspace.realPath(path).startsWith(real));
});

/** The changed files outside the plans' folder, which keep a plan from being archived. */
export function uncommittedWork(workspace: Workspace, document: Document): string[] {
  const { home } = placeOf(workspace, document);
  return workOutside(workspace, posix.join(home, foldersOf(document).plans));
}
