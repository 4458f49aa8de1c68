// Turns the paths that a user gives into targets, across as many workspaces as they span.
import { dirname, join, resolve } from "node:path";
import { disk } from "#files";
import { compareText, isInside, relativePath, UsageError } from "#kernel";
import { Discovery } from "./discovery.ts";
import { targetIn } from "./project.ts";
import type { Project, Target } from "./project.ts";

/** Sorted by path, each file once. */
export async function findTargets(project: Project, paths: readonly string[]): Promise<Target[]> {
  const found = new Map<string, Target>();
  for (const path of paths) {
    const absolute = resolve(project.cwd, path);
    // A folder with nothing staged is not in the index, which is not a mistake.
    const onDisk = disk.stat(absolute);
    const facts = project.tree.stat(absolute) ?? (onDisk?.type === "folder" ? onDisk : undefined);
    if (!facts) throw new UsageError(`${path} does not exist.`);
    const targets =
      facts.type === "folder"
        ? await below(project, absolute)
        : [await findTarget(project, absolute)];
    for (const target of targets) {
      if (target.named || !found.has(target.shown)) found.set(target.shown, target);
    }
  }
  return [...found.values()].sort((a, b) => compareText(a.shown, b.shown));
}

/** A file that need not exist. Where a config further out ignores it, that one governs it. */
export async function findTarget(project: Project, file: string): Promise<Target> {
  const outer = await workspaceIgnoring(project, dirname(file));
  return outer ? targetIn(outer, outer.nameOf(file), true) : project.targetOf(file, true);
}

async function below(project: Project, folder: string): Promise<Target[]> {
  if (await workspaceIgnoring(project, folder)) return [];
  const workspace = await project.workspaceAt(folder);
  const start = workspace.absolute(workspace.nameOf(folder));
  const { files, nestedRoots } = new Discovery(workspace, start);
  let targets = files.map((file) => targetIn(workspace, relativePath(workspace.root, file), false));
  for (const nested of nestedRoots) targets = targets.concat(await below(project, nested));
  return targets;
}

/** A config further in does not undo the `ignore` of one further out. */
async function workspaceIgnoring(project: Project, path: string) {
  let folder = project.cwd;
  for (const name of isInside(folder, path) ? relativePath(folder, path).split("/") : []) {
    const workspace = await project.workspaceAt(folder);
    const { root, ignore } = workspace.config;
    folder = join(folder, name);
    if (name && !ignore.hasExceptions && ignore.match(relativePath(root, folder))) return workspace;
  }
  return undefined;
}
