// Where each milestone's commits start. This is one clone's knowledge, so it is kept under .git.
import { join } from "node:path";
import { isRecord, parseRecord, recordEdit, sha256 } from "planlint/authoring";
import type { FileEdit } from "planlint/authoring";
import type { PlanFile } from "./plan-file.ts";

/** A milestone's own commits, from the surest start that Git knows. */
export function commitsOf(plan: PlanFile, id: string) {
  const { started, accepted } = read(plan);
  const starts = [started[id], accepted].filter((commit) => typeof commit === "string");
  return plan.workspace.git.commitsAfter(...starts);
}

/** Notes HEAD as the start of a milestone or, with no ID, as the end of an accepted one. */
export function noteHead(plan: PlanFile, id?: string): FileEdit[] {
  const { path, started, accepted } = read(plan);
  const head = path && plan.workspace.git.head();
  if (!head) return [];
  const noted = id === undefined ? { accepted: head } : { started: { ...started, [id]: head } };
  const orWarn = "warning: the milestone's first commit was not noted";
  return [{ ...recordEdit(path, { started, accepted, ...noted }), orWarn }];
}

/**
 * `started` has, by milestone ID, HEAD when it went WIP. `accepted` is HEAD when the latest one was accepted.
 * A file that is damaged notes nothing, and the next place to start from is used.
 */
function read({ workspace, document }: PlanFile) {
  const commonDir = workspace.git.repository?.commonDir;
  const name = `${sha256(workspace.realPath(document.path))}.json`;
  const path = commonDir && join(commonDir, "planlint/org-plan", name);
  const { started, accepted } = parseRecord(path && workspace.read(path)) ?? {};
  return { path, started: isRecord(started) ? started : {}, accepted };
}
