import type { Project } from "#config";
import type { Comparison } from "#git";
import { changeAt, joinRenames } from "../pairs.ts";
import type { Change } from "../pairs.ts";

/** The documents among the changed files, with renames followed. */
export async function findChanges(project: Project, comparison: Comparison, named = false) {
  const [before, after] = [project.over(comparison.before), project.over(comparison.after)];
  const changes: Change[] = [];
  for (const file of comparison.files) {
    if (!named && (await after.isPassedOver(file))) continue;
    const { workspace: present, path } = await after.targetOf(file);
    if (!present.mayClaim(path)) continue;
    const { workspace: past } = await before.targetOf(file);
    const change = changeAt(path, { past, present, named });
    if (change) changes.push(change);
  }
  return joinRenames(changes);
}
