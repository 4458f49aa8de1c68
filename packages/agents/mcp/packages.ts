// Where a server finds the plans: it may be started in a subfolder, or at the top of a monorepo.
import { resolve } from "node:path";
import { listActions } from "#commands";
import type { KnownAction } from "#commands";
import { findTargets } from "#config";
import type { Project } from "#config";
import { disk, realPath } from "#files";
import { claimOf, isExpected, isInside, listOf, relativePath, UsageError } from "#kernel";
import type { ResolvedConfig } from "#kernel";

export type Part = "actions" | "templates";

export function idOf({ pack, name }: KnownAction): string {
  return `${pack}/${name}`;
}

/** Those of the packs that are on. */
export function actionsOn(config: ResolvedConfig, part: Part): KnownAction[] {
  return listActions(
    config,
    part,
    [...config.catalog.outlines.keys()].filter((name) => config.packs.has(name)),
  );
}

/** The folder to serve: the one given or, where that has no plans, the root of its workspace or repository. */
export async function homeOf(project: Project): Promise<string> {
  try {
    const targets = await findTargets(project, ["."]);
    if (targets.some(({ workspace, path }) => claimOf(workspace, path))) return project.cwd;
    const { file, root } = await project.configAt();
    return file ? root : (project.repositories.around(root)?.root ?? root);
  } catch (error) {
    // Each tool will name the cause.
    if (isExpected(error)) return project.cwd;
    throw error;
  }
}

/** The configs at and below the working directory. A top with neither a config nor plans does not count. */
export async function configsInUse(project: Project): Promise<ResolvedConfig[]> {
  const top = await project.configAt();
  const targets = await findTargets(project, ["."]);
  const nested = [...project.workspaces.keys()].filter((config) => config !== top);
  const hasPlans = targets.some(
    ({ workspace, path }) => workspace.config === top && claimOf(workspace, path),
  );
  return top.file !== undefined || hasPlans || nested.length === 0 ? [top, ...nested] : nested;
}

/** The project in which a template is to be used. */
export async function packageFor(
  project: Project,
  template: string,
  folder: string | undefined,
): Promise<Project> {
  if (folder !== undefined) {
    const place = resolve(project.cwd, folder);
    if (disk.stat(place)?.type === "folder" && isInside(realPath(project.cwd), realPath(place)))
      return project.movedTo(place);
    throw new UsageError(`${folder} is not a folder of the workspace.`);
  }
  const configs = await configsInUse(project);
  const [config, ...others] = configs.filter((each) =>
    actionsOn(each, "templates").map(idOf).includes(template),
  );
  if (!config || config === (await project.configAt())) return project;
  if (others.length === 0) return project.movedTo(config.root);
  const folders = [config, ...others].map(({ root }) => relativePath(project.cwd, root));
  throw new UsageError(
    `Several packages have ${template}.`,
    `Give "package": ${listOf(folders, "or")}.`,
  );
}
