import { basename, dirname } from "node:path";
import { CONFIG_NAMES, Modules, Project } from "#config";
import type { Comparison } from "#git";
import { isExpected } from "#kernel";
import { changeAt, joinRenames } from "./pairs.ts";
import type { Change } from "./pairs.ts";

/**
 * The documents among the changed files, with renames followed.
 * @param options.named Whether the files count as named by the user.
 * @param options.earlier The project as it was configured before the change.
 */
export async function findChanges(
  project: Project,
  comparison: Comparison,
  { named = false, earlier = project } = {},
) {
  const [before, after] = [earlier.over(comparison.before), project.over(comparison.after)];
  const changes: Change[] = [];
  for (const file of comparison.files) {
    if (!named && (await after.isPassedOver(file))) continue;
    const { workspace: present, path } = await after.targetOf(file);
    let { workspace: past } = await before.targetOf(file);
    // With a config in another folder, the two sides would have different names for one file.
    if (past.root !== present.root) past = present.over(comparison.before);
    if (!present.mayClaim(path) && !past.mayClaim(path)) continue;
    const change = changeAt(path, { past, present, named });
    if (change) changes.push(change);
  }
  return joinRenames(changes);
}

/** The changed files that are configs, or that a config has loaded. */
export function changedConfigs(project: Project, { files, before, after }: Comparison): string[] {
  const isConfig = (file: string) =>
    CONFIG_NAMES.includes(basename(file)) &&
    [before, after].some((tree) =>
      new Modules(project.cwd, tree).configIn(dirname(file), [basename(file)]),
    );
  return files.filter((file) => project.configs.modules.loaded.has(file) || isConfig(file));
}

/** The project with the configs that it had before a change or, where those fail to load, as it is. */
export async function earlierProject(project: Project, comparison: Comparison): Promise<Project> {
  await project.configAt();
  const configs = changedConfigs(project, comparison);
  if (configs.length === 0) return project;
  return ifItLoads(project.configuredBy(comparison.before, comparison.files), configs, project);
}

/** The first project, unless one of its configs fails to load. */
export async function ifItLoads(wanted: Project, configs: readonly string[], otherwise: Project) {
  try {
    for (const file of configs) await wanted.configAt(dirname(file));
    await wanted.configAt();
    return wanted;
  } catch (error) {
    if (isExpected(error)) return otherwise;
    throw error;
  }
}

/** The absolute path of a changed document: as it is now or, if it is gone, as it was. */
export function fileOf({ before, after }: Change): string {
  return after.workspace.absolute((after.claim ?? before.claim)?.document.path ?? "");
}
