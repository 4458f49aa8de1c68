// Where a server finds the plans: it may be started in a subfolder, or at the top of a monorepo.
import { resolve } from "node:path";
import { listActions } from "#commands";
import type { Part } from "#commands";
import { findTargets } from "#config";
import type { Project, ResolvedConfig } from "#config";
import { disk, realPath } from "#files";
import { claimOf, isInside, listOf, relativePath, UsageError } from "#kernel";

/** The folder to serve: the one given or, where that has no plans, the root of its workspace or repository. */
export async function folderToServe(project: Project): Promise<string> {
  const targets = await findTargets(project, ["."]);
  if (targets.some(({ workspace, path }) => claimOf(workspace, path))) return project.cwd;
  const { file, root } = await project.configAt();
  return file ? root : (project.repositories.around(root)?.root ?? root);
}

/**
 * The actions or templates on offer at and below the working directory, each with its config.
 * In a monorepo, a pack that is on only by detection counts where it has a plan.
 */
export async function availableIn(project: Project, part: Part) {
  const top = await project.configAt();
  const targets = await findTargets(project, ["."]);
  const configs = [...project.workspaces.keys()];
  const hasPlan = (config: ResolvedConfig, pack: string) =>
    targets.some(
      ({ workspace, path }) =>
        workspace.config === config &&
        workspace.kindsMatching(path).some((kind) => kind.pack === pack) &&
        claimOf(workspace, path)?.kind.pack === pack,
    );
  return configs.flatMap((config) => {
    const offersAll = config === top && (top.file !== undefined || configs.length === 1);
    const packs = [...config.catalog.outlines.keys()].filter((name) => {
      const use = config.packs.get(name);
      return use && (offersAll || !use.byDetection || hasPlan(config, name));
    });
    return listActions(config, part, packs).map((known) => ({ ...known, config }));
  });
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
  const offers = await availableIn(project, "templates");
  const [config, ...others] = offers.flatMap((each) => (each.id === template ? each.config : []));
  if (!config || config === (await project.configAt())) return project;
  if (others.length === 0) return project.movedTo(config.root);
  const folders = [config, ...others].map(({ root }) => relativePath(project.cwd, root));
  const hint = `Give "package": ${listOf(folders, "or")}.`;
  throw new UsageError(`Several packages have ${template}.`, hint);
}
