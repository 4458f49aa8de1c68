import { readdirSync, rmSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { BASELINE_FILE, findTargets, isGuardFile } from "#config";
import type { Project } from "#config";
import { disk, overlay, readRecord, realPath, recordWrite, save, sha256 } from "#files";
import { checkpointIfNewer, checkpointOf, since, workSince } from "#git";
import type { Checkpoint, Repository, Work } from "#git";
import { sessionsFolder, setErrors } from "#history";
import { isInside, isRecord, SourceCode } from "#kernel";
import type { Diagnostic } from "#kernel";
import type { Payload } from "../payload.ts";

// Remembers how the plans were when an agent started, so that Stop judges only what it did.

const KEPT_MS = 7 * 24 * 3600 * 1000;

export interface Start extends Checkpoint {
  readonly version: 1;
  readonly time: string;
  /**
   * The plans, configs, baselines and hook settings that were not as HEAD had them, by their real
   * paths. Null stands for a deleted one.
   */
  readonly plans: Readonly<Record<string, string | null>>;
  /** The other files that were not, and the errors that rules across documents gave then. */
  readonly others?: readonly string[];
  readonly errors?: readonly Pick<Diagnostic, "rule" | "message">[];
}

export async function recordStart(project: Project, payload: Payload, { keep }: { keep: boolean }) {
  const file = fileOf(project, payload);
  if (!file || (keep && disk.stat(file))) return undefined;
  const { repository } = project;
  const { root } = await project.configAt();
  const changed = repository
    ? since(repository, "HEAD").files
    : [...project.configs.modules.loaded, join(root, BASELINE_FILE)];
  const plans: Record<string, string | null> = {};
  const others: string[] = [];
  for (const path of [...changed, ...(await untrackedPlans(project))]) {
    if (await project.isPassedOver(path)) continue;
    const target = await project.targetOf(path);
    const isKept = target.workspace.mayClaim(target.path) || isGuardFile(project, path);
    const source = isKept && target.workspace.source(target.path);
    if (source === undefined || source instanceof SourceCode) plans[path] = source?.raw ?? null;
    else others.push(path);
  }
  // Outside Git there is nowhere of the project's own to keep it, so an empty one is not kept.
  if (!repository && Object.values(plans).every((text) => text === null)) return undefined;

  const errors = others.length > 0 ? setErrors(await project.workspaceAt()) : [];
  const start: Start = {
    version: 1,
    time: new Date().toISOString(),
    ...(repository ? checkpointOf(repository) : { head: null, branch: null }),
    plans,
    others,
    errors: errors.map(({ rule, message }) => ({ rule, message })),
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

/** The working directory's checkout, and then the other worktrees in which the session has been. */
export function checkoutsOf(here: Project, payload: Payload) {
  const { repository } = here;
  const others = (repository?.otherWorktrees() ?? []).flatMap((root) => {
    const project = here.movedTo(root);
    const start = startOf(project, payload);
    return start ? { project, start } : [];
  });
  // A worktree that was made after the session began holds nothing but its work.
  const [made] = others.flatMap(({ start: { time } }): Start | [] => {
    const checkpoint = repository && checkpointIfNewer(repository, time);
    return checkpoint ? { version: 1, time, plans: {}, ...checkpoint } : [];
  });
  return [{ project: here, start: startOf(here, payload) ?? made }, ...others];
}

/** From the start of the session or, where that is not known, from HEAD. */
export async function workOf(project: Project, start: Start | undefined): Promise<Work> {
  const { repository } = project;
  const untracked = await untrackedPlans(project);
  const recorded = new Map(Object.entries(start?.plans ?? {}));
  if (!repository) {
    const earlier = new Map([...untracked.map((file) => [file, null] as const), ...recorded]);
    return { before: overlay(disk, earlier), after: disk, files: [...earlier.keys()] };
  }
  const workspace = await project.workspaceAt();
  const isRead = (file: string) =>
    workspace.mayClaim(workspace.nameOf(file)) || isGuardFile(project, file);
  const from = start ?? { head: repository.commit("HEAD") ?? null, branch: null };
  const work = workSince(repository, from, recorded, isRead);
  return { ...work, files: [...new Set([...work.files, ...untracked])] };
}

/** What a session has said once, and does not say again. */
export function saidIn(project: Project, payload: Payload) {
  const start = startOf(project, payload)?.time;
  const file = fileOf(project, payload)?.replace(/json$/, "said.json");
  const record = file === undefined ? undefined : readRecord(file);
  const keys = new Set(record?.start === start && Array.isArray(record?.keys) ? record.keys : []);
  return {
    /** False for a payload that names no session. */
    isKept: file !== undefined,
    has: (text: string) => keys.size > 0 && keys.has(sha256(text)),
    add(texts: readonly string[]): void {
      if (file === undefined || texts.length === 0) return;
      for (const text of texts) keys.add(sha256(text));
      save(recordWrite(disk, file, { start, keys: [...keys] }));
    },
  };
}

/** Git says nothing of a plan that it ignores. A controller's state is not the agent's to fix. */
async function untrackedPlans(project: Project): Promise<string[]> {
  const { root } = await project.configAt();
  const { repository } = project;
  const places = repository ? await unseenPlaces(project, repository) : [root];
  const targets = await findTargets(project, places);
  // The agent may have stepped into a folder since it made its edits.
  if (repository && repository.root !== realPath(root)) {
    const top = project.movedTo(repository.root);
    targets.push(...(await findTargets(top, await unseenPlaces(top, repository))));
  }
  return targets.flatMap(({ workspace, path }) => {
    const isState = workspace.kindsMatching(path).some((kind) => kind.base === "git");
    return isState || workspace.git.isTracked(path) ? [] : workspace.realPath(path);
  });
}

/** The parts of the packs' own folders that Git ignores, or that are links. No other place is walked. */
async function unseenPlaces(project: Project, repository: Repository): Promise<string[]> {
  const { ownFolders } = await project.configAt();
  const places = ownFolders.filter((folder) => disk.stat(folder)?.symlink);
  const ignored = repository.listed("--others", "--ignored", "--exclude-standard", "--directory");
  for (const path of ignored) {
    const place = resolve(repository.root, path);
    if (await project.isPassedOver(place)) continue;
    for (const folder of (await project.configAt(dirname(place))).ownFolders) {
      if (isInside(folder, place)) places.push(place);
      else if (isInside(place, folder)) places.push(folder);
    }
  }
  return places.filter((place) => disk.stat(place));
}

function fileOf(project: Project, payload: Payload): string | undefined {
  const id = payload.any("conversation_id", "session_id", "sessionId");
  if (typeof id !== "string" || id === "") return undefined;
  return join(sessionsFolder(project), `${id.replace(/[^\w-]/g, "_").slice(0, 100)}.json`);
}

function removeOld(folder: string): void {
  for (const file of readdirSync(folder).map((name) => join(folder, name))) {
    const { mtimeMs = Date.now() } = statSync(file, { throwIfNoEntry: false }) ?? {};
    if (Date.now() - mtimeMs > KEPT_MS) rmSync(file, { force: true });
  }
}
