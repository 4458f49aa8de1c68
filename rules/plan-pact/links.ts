import { posix, sep } from "node:path";
import { folderOf, memoizeBy, Supersessions } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { fieldOf } from "./frontmatter.ts";
import { archiveFolder, pactSettings, plansFolder } from "./settings.ts";

export const LINK_KEYS = ["supersedes", "superseded_by"] as const;
export type LinkKey = (typeof LINK_KEYS)[number];

/**
 * Which of the protocol's two folders holds a document, and the way to the folder above them.
 * That is the workspace root, unless planlint was started in or beside the plans with no config.
 */
export function placeOf(workspace: Workspace, document: Document) {
  const settings = pactSettings(document);
  const folder = folderOf(document);
  const root = workspace.root.replaceAll("\\", "/");
  for (const [name, own] of [
    ["archive", archiveFolder(settings)],
    ["plans", plansFolder(settings)],
  ] as const) {
    if (folder === own) return { name, home: "." };
    const home = posix.join(folder, posix.relative(`/${own}`, "/"));
    if (home.startsWith("..") && posix.join(root, folder).endsWith(`/${own}`))
      return { name, home };
  }
  return undefined;
}

/** The folder above the plans' own, from which their links start. */
export function homeOf(workspace: Workspace, document: Document): string {
  return placeOf(workspace, document)?.home ?? ".";
}

export function pathInArchive(workspace: Workspace, document: Document): string {
  const folder = archiveFolder(pactSettings(document));
  return posix.join(homeOf(workspace, document), folder, posix.basename(document.path));
}

/** The file in the archive that has the same name as a document in the plans folder. */
export function archivedCopy(workspace: Workspace, document: Document): string | undefined {
  if (placeOf(workspace, document)?.name !== "plans") return undefined;
  const path = pathInArchive(workspace, document);
  return workspace.stat(path)?.type === "file" ? path : undefined;
}

/** The file that a supersession link leads to, from the workspace root. */
export function linkTarget(workspace: Workspace, document: Document, key: LinkKey) {
  const written = fieldOf(document, key)?.replaceAll("\\", "/");
  if (written === undefined) return undefined;
  const starts = [homeOf(workspace, document), folderOf(document)];
  const found = starts
    .map((start) => posix.join(start, written))
    .find((path) => workspace.stat(path)?.type === "file");
  return found && (workspace.document(found)?.path ?? found);
}

export const supersessions = new Supersessions((workspace, document) =>
  LINK_KEYS.flatMap((key) => {
    const name = fieldOf(document, key);
    if (name === undefined) return [];
    const { range } = markdownOf(document).frontmatter?.locate(key) ?? document;
    const targets = [linkTarget(workspace, document, key) ?? []].flat();
    return { range, name, targets, supersedes: key === "supersedes" };
  }),
);

const workOutside = memoizeBy((workspace: Workspace, folder: string) => {
  const real = workspace.realPath(folder) + sep;
  return workspace.git.uncommitted().filter((path) => !workspace.realPath(path).startsWith(real));
});

/** The changed files outside the plans' folder, which keep a plan from being archived. */
export function uncommittedWork(workspace: Workspace, document: Document): string[] {
  const home = homeOf(workspace, document);
  return workOutside(workspace, posix.join(home, plansFolder(pactSettings(document))));
}
