import { join } from "node:path";
import { Project } from "#config";
import { disk, readRecord, recordWrite, sha256, transact } from "#files";
import type { Comparison } from "#git";
import { isRecord, lazy } from "#kernel";
import type { Item, Workspace } from "#kernel";
import { titleKeyOf } from "#plan";
import { findPlanChanges } from "./plans.ts";

// Notes the tasks that a command has reopened, so that Stop does not take them for lost ticks.

const os = lazy<typeof import("node:os")>("node:os");

/** Each worktree has its own records. */
export function sessionsFolder({ repository }: Project): string {
  const home = repository?.gitDir ?? join(os().homedir(), ".cache");
  return join(home, "planlint/sessions");
}

function fileOf(project: Project): string {
  return join(sessionsFolder(project), "reopened.tasks.json");
}

function keyOf(workspace: Workspace, task: Item): string {
  return sha256(`${workspace.realPath(task.document.path)} ${titleKeyOf(task)}`);
}

/** By each task's key, when it was last reopened. */
function read(project: Project): Record<string, unknown> {
  const tasks = readRecord(fileOf(project))?.tasks;
  return isRecord(tasks) ? tasks : {};
}

/** Where no hook has ever run, nothing would read the note. */
export async function noteReopened(project: Project, comparison: Comparison): Promise<void> {
  if (!disk.stat(sessionsFolder(project))) return;
  const { plans } = await findPlanChanges(project, comparison);
  const keys = plans.flatMap(({ change, past }) =>
    (change.before?.tasks ?? []).flatMap((old) =>
      old.done && change.later(old)?.done === false ? keyOf(past, old) : [],
    ),
  );
  if (keys.length === 0) return;
  const now = Object.fromEntries(keys.map((key) => [key, new Date().toISOString()]));
  await transact(sessionsFolder(project), (tree) => ({
    writes: recordWrite(tree, fileOf(project), { tasks: { ...read(project), ...now } }),
  }));
}

/** Gives a test for the done tasks that a command has reopened since a time. */
export function reopenedSince(project: Project, time: string) {
  let tasks: Record<string, unknown> | undefined;
  return (task: Item, workspace: Workspace): boolean => {
    const when = task.done && (tasks ??= read(project))[keyOf(workspace, task)];
    return typeof when === "string" && when >= time;
  };
}
