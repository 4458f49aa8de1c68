// The files of one plan's folder, by their names.
import { posix } from "node:path";
import { folderOf } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";

export const MODES = ["reviewer", "criticizer"] as const;
export type Mode = (typeof MODES)[number];

const FILE_NAME = /(?:^|\/)PLAN_v(0|[1-9]\d{0,5})(?:_(reviewer|criticizer)_comments)?\.md$/;

/** The plan itself has no `mode`. */
export function artifactAt(path: string) {
  const [, version, word] = FILE_NAME.exec(path) ?? [];
  if (version === undefined) return undefined;
  return { path, version: Number(version), mode: MODES.find((mode) => mode === word) };
}

export function fileName(version: number, mode?: Mode): string {
  return `PLAN_v${version}${mode ? `_${mode}_comments` : ""}.md`;
}

export function versionOf({ path }: Document): number {
  return artifactAt(path)?.version ?? 0;
}

/** In order of version. */
export function artifactsIn(workspace: Workspace, folder: string) {
  const names = workspace.stat(folder)?.type === "folder" ? workspace.list(folder) : [];
  return names
    .flatMap((name) => artifactAt(posix.join(folder, name)) ?? [])
    .sort((a, b) => a.version - b.version);
}

export function plansIn(workspace: Workspace, folder: string) {
  return artifactsIn(workspace, folder).filter(({ mode }) => mode === undefined);
}

export function commentsOn(workspace: Workspace, folder: string, version: number) {
  return artifactsIn(workspace, folder).find((file) => file.mode && file.version === version);
}

export function isLatest(workspace: Workspace, document: Document): boolean {
  return (plansIn(workspace, folderOf(document)).at(-1)?.version ?? 0) <= versionOf(document);
}
