// Tells a watching host that a plan has changed, through a file that the environment names.
import { dirname, isAbsolute, join } from "node:path";
import { defineAction, Refusal, sha256 } from "planlint/authoring";
import type { FileEdit, Outcome, TextEdit } from "planlint/authoring";
import { IGNORED_BY_ACTIONS } from "../model.ts";
import { openPlan, plan } from "./open.ts";
import type { Opened } from "./open.ts";

const NOT_PUBLISHED = "warning: plan status not published";

export const signal = defineAction({
  summary: "publish the plan's status for a watching host",
  args: { plan, reason: { type: "string", positional: true, default: "signal" } },
  run(context) {
    const opened = openPlan(context);
    const { reason } = context.args;
    const planPath = context.workspace.realPath(context.args.plan);
    return {
      edits: publication(opened, reason),
      waive: "all",
      result: { signal: "published", plan: planPath, reason },
      text: `signal=published plan=${encode(planPath)} reason=${encode(reason)}\n`,
    };
  },
});

/**
 * The outcome of a write. It stands even where its status cannot be published.
 * @param outcome What to print, and the edits to other files.
 */
export function saved(
  opened: Opened,
  edits: TextEdit[],
  reason: string,
  outcome: Outcome,
): Outcome {
  const writes = [{ path: opened.context.args.plan, edits }, ...(outcome.edits ?? [])];
  const written = { ...outcome, edits: writes, waive: IGNORED_BY_ACTIONS };
  try {
    const status = publication(opened, reason).map((edit) => ({ ...edit, orWarn: NOT_PUBLISHED }));
    return { ...written, edits: [...writes, ...status] };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...written, notes: [error.message, NOT_PUBLISHED] };
  }
}

function publication({ context }: Opened, reason: string): FileEdit[] {
  const { args, env, time: updatedAt, workspace } = context;
  const folder = env.GESTALT_MOBILE_ORG_PLAN_STATUS_DIRECTORY;
  const file = env.GESTALT_MOBILE_ORG_PLAN_STATUS_FILE;
  const planPath = workspace.realPath(args.plan);
  const path = folder ? join(folder, `${sha256(planPath)}.plan-status.json`) : file;
  if (!path) return [];
  if (!isAbsolute(path))
    throw new Refusal(`status ${folder ? "directory" : "file"} must be absolute`);

  const parent = workspace.stat(dirname(path));
  if (parent?.type !== "folder" || parent.symlink || !workspace.isPrivate(dirname(path))) {
    const hint = "It must be your own, and closed to others' writes.";
    throw new Refusal("unsafe status file directory", hint);
  }
  const existing = workspace.stat(path);
  if (existing?.symlink) throw new Refusal("status file must not be a symlink");
  if (existing && existing.type !== "file") throw new Refusal("status file must be a regular file");

  const replace = `${JSON.stringify({ schemaVersion: 1, planPath, reason, updatedAt })}\n`;
  return [{ path, replace, mode: 0o600, chosen: true }];
}

function encode(text: string): string {
  return text.replace(/[^\w.~/-]+/g, (run) =>
    Buffer.from(run).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}
