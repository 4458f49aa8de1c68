// Remembers how the plans were when an agent started, so that Stop judges only what it did.
import { readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { findTargets } from "#config";
import type { Project } from "#config";
import { disk, readRecord, realPath, recordWrite, save } from "#files";
import { since } from "#git";
import { isRecord, lazy, SourceCode } from "#kernel";
import type { Payload } from "./payload.ts";

const os = lazy<typeof import("node:os")>("node:os");
const KEPT_MS = 7 * 24 * 3600 * 1000;

export interface Start {
  readonly version: 1;
  readonly time: string;
  readonly head: string | null;
  readonly branch: string | null;
  /** The plans that were not as HEAD had them, by their real paths. Null stands for a deleted one. */
  readonly plans: Readonly<Record<string, string | null>>;
}

export async function recordStart(project: Project, payload: Payload, { keep }: { keep: boolean }) {
  const file = fileOf(project, payload);
  if (!file || (keep && disk.stat(file))) return;
  const repository = project.repositories.around(project.cwd);
  const changed = repository ? since(repository, "HEAD").files : [];
  const plans: Record<string, string | null> = {};
  for (const path of [...changed, ...(await untrackedPlans(project))]) {
    if (await project.isPassedOver(path)) continue;
    const target = await project.targetOf(path);
    const source = target.workspace.mayClaim(target.path) && target.workspace.source(target.path);
    if (source === undefined || source instanceof SourceCode) plans[path] = source?.raw ?? null;
  }
  // Outside Git there is nowhere of the project's own to keep it, so an empty one is not kept.
  if (!repository && Object.keys(plans).length === 0) return;

  const start: Start = {
    version: 1,
    time: new Date().toISOString(),
    head: repository?.commit("HEAD") ?? null,
    branch: repository?.branch() ?? null,
    plans,
  };
  save(recordWrite(disk, file, start));
  removeOld(dirname(file));
}

/** Undefined where there is no record, or it is damaged. */
export function startOf(project: Project, payload: Payload): Start | undefined {
  const file = fileOf(project, payload);
  const start = file === undefined ? undefined : readRecord(file);
  return isRecord(start?.plans) ? (start as unknown as Start) : undefined;
}

/** Git says nothing of a plan that it ignores. A controller's state is not the agent's to fix. */
export async function untrackedPlans(project: Project): Promise<string[]> {
  // The agent may have stepped into a folder since it made its edits.
  const { root } = await project.configAt();
  const top = project.repositories.around(project.cwd)?.root ?? root;
  const targets = await findTargets(project, [root]);
  if (top !== realPath(root)) targets.push(...(await findTargets(project.movedTo(top), [top])));
  return targets.flatMap(({ workspace, path }) => {
    const isState = workspace.kindsMatching(path).some((kind) => kind.base === "git");
    return isState || workspace.git.isTracked(path) ? [] : workspace.realPath(path);
  });
}

/** Each worktree has its own records. */
function fileOf({ repositories, cwd }: Project, payload: Payload): string | undefined {
  const id = payload.any("session_id");
  if (typeof id !== "string" || id === "") return undefined;
  const home = repositories.around(cwd)?.gitDir ?? join(os().homedir(), ".cache");
  return join(home, "planlint/sessions", `${id.replace(/[^\w-]/g, "_").slice(0, 100)}.json`);
}

function removeOld(folder: string): void {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const { mtimeMs = Date.now() } = statSync(file, { throwIfNoEntry: false }) ?? {};
    if (Date.now() - mtimeMs > KEPT_MS) rmSync(file, { force: true });
  }
}
