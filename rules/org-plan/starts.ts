// Where each milestone's commits start. This is one clone's knowledge, so it is kept under .git.
import { join } from "node:path";
import { isRecord, parseObject, sha256 } from "planlint/authoring";
import type { FileEdit, Workspace } from "planlint/authoring";

interface Starts {
  /** By milestone ID: HEAD when it went WIP. */
  readonly started: Readonly<Record<string, unknown>>;
  /** HEAD when the latest milestone was accepted. */
  readonly accepted?: unknown;
}

/** The commits at which a milestone's own may start, the surest first. */
export function startsOf(workspace: Workspace, plan: string, id: string): string[] {
  const { started, accepted } = read(workspace, plan);
  return [started[id], accepted].filter((commit) => typeof commit === "string");
}

/** Notes HEAD as the start of a milestone or, with no ID, as the end of an accepted one. */
export function noteHead(workspace: Workspace, plan: string, id?: string): FileEdit[] {
  const path = fileOf(workspace, plan);
  const head = path && workspace.git.head();
  if (!head) return [];
  const old = read(workspace, plan);
  const starts =
    id === undefined
      ? { ...old, accepted: head }
      : { ...old, started: { ...old.started, [id]: head } };
  const replace = `${JSON.stringify({ version: 1, ...starts })}\n`;
  return [{ path, replace, orWarn: "warning: the milestone's first commit was not noted" }];
}

/** A file that is damaged notes nothing, and the next place to start from is used. */
function read(workspace: Workspace, plan: string): Starts {
  const path = fileOf(workspace, plan);
  const value = parseObject(path && workspace.read(path));
  return isRecord(value?.started) ? { ...value, started: value.started } : { started: {} };
}

function fileOf(workspace: Workspace, plan: string): string | undefined {
  const commonDir = workspace.git.repository?.commonDir;
  return commonDir && join(commonDir, "planlint/org-plan", `${hashOfPath(workspace, plan)}.json`);
}

export function hashOfPath(workspace: Workspace, plan: string): string {
  return sha256(workspace.realPath(plan));
}
