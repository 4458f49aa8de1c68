// Where each milestone's commits start. This is one clone's knowledge, so it is kept under .git.
import { join } from "node:path";
import { isRecord, parseObject, sha256 } from "planlint/authoring";
import type { FileEdit } from "planlint/authoring";
import type { PlanFile } from "./plan-file.ts";

interface Starts {
  /** By milestone ID: HEAD when it went WIP. */
  readonly started: Readonly<Record<string, unknown>>;
  /** HEAD when the latest milestone was accepted. */
  readonly accepted?: unknown;
}

/** A milestone's own commits, from the surest start that Git knows. */
export function commitsOf(plan: PlanFile, id: string) {
  const { started, accepted } = read(plan).starts;
  const starts = [started[id], accepted].filter((commit) => typeof commit === "string");
  return plan.workspace.git.commitsAfter(...starts);
}

/** Notes HEAD as the start of a milestone or, with no ID, as the end of an accepted one. */
export function noteHead(plan: PlanFile, id?: string): FileEdit[] {
  const { path, starts } = read(plan);
  const head = path && plan.workspace.git.head();
  if (!head) return [];
  const noted =
    id === undefined ? { accepted: head } : { started: { ...starts.started, [id]: head } };
  const replace = `${JSON.stringify({ version: 1, ...starts, ...noted })}\n`;
  return [{ path, replace, orWarn: "warning: the milestone's first commit was not noted" }];
}

/** A file that is damaged notes nothing, and the next place to start from is used. */
function read({ workspace, document }: PlanFile): { path: string | undefined; starts: Starts } {
  const commonDir = workspace.git.repository?.commonDir;
  const name = `${sha256(workspace.realPath(document.path))}.json`;
  const path = commonDir && join(commonDir, "planlint/org-plan", name);
  const saved = parseObject(path && workspace.read(path));
  const starts = isRecord(saved?.started) ? { ...saved, started: saved.started } : { started: {} };
  return { path, starts };
}
