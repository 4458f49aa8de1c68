import type { Project } from "#config";
import { disk } from "#files";
import { UsageError } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { lintEdited } from "./after-tool.ts";
import { judgeEdits } from "./before-tool.ts";
import { ProjectsByRoot } from "./by-root.ts";
import type { Host } from "./hosts.ts";
import { humanStepIn } from "./human-steps.ts";
import { Payload } from "./payload.ts";
import { reasonFor } from "./reason.ts";
import { judgeWork } from "./stop.ts";
import { commandOf, toolEdits } from "./tool-edits.ts";
import type { ToolEdit } from "./tool-edits.ts";

/** The answer to one event. With no objection there is none: "allow" would skip the user's prompt. */
export async function answerHook(
  host: Host,
  json: string,
  base: Project,
): Promise<object | undefined> {
  const payload = Payload.parse(json);
  const event = payload.text("hook_event_name");
  const project = base.movedTo(payload.text("cwd"));
  if (disk.stat(project.cwd)?.type !== "folder") {
    throw new UsageError(`The payload's cwd, ${project.cwd}, is not a folder.`);
  }
  if (event === "PreToolUse") return beforeTool(host, payload, project);

  let reason: string | undefined;
  if (event === "PostToolUse") {
    const errors = await overEdits(payload, project, lintEdited);
    reason = reasonFor(
      "planlint: the edit was saved, and left errors to fix.",
      errors,
      project.cwd,
    );
  } else if (["Stop", "SubagentStop"].includes(event) && payload.any("stop_hook_active") !== true) {
    const lead = "planlint: before you stop, fix these errors, or tell the user why they stay.";
    reason = reasonFor(lead, await judgeWork(new ProjectsByRoot(project)), project.cwd);
  }
  return reason === undefined ? undefined : { decision: "block", reason };
}

async function beforeTool(host: Host, payload: Payload, project: Project) {
  const errors = await overEdits(payload, project, judgeEdits);
  const reason = reasonFor("planlint: this edit breaks the protocol.", errors, project.cwd);
  if (reason !== undefined) return permission("deny", reason);

  const isShell = payload.text("tool_name") === "Bash";
  const step = isShell ? await humanStepIn(commandOf(payload), project) : undefined;
  if (step === undefined) return undefined;
  const notice = `This step is human-only: ${step.slice(0, 2000)}\n`;
  return host.canAsk
    ? permission("ask", `${notice}Allow it only if it records your own decision.`)
    : permission("deny", `${notice}Ask the user to run the command.`);
}

function permission(permissionDecision: "deny" | "ask", permissionDecisionReason: string) {
  const hookEventName = "PreToolUse";
  return { hookSpecificOutput: { hookEventName, permissionDecision, permissionDecisionReason } };
}

async function overEdits(
  payload: Payload,
  project: Project,
  judge: (project: Project, edits: readonly ToolEdit[]) => Promise<FullDiagnostic[]>,
) {
  const groups = await new ProjectsByRoot(project).group(
    toolEdits(payload, project.cwd),
    ({ file }) => file,
  );
  const errors = new Map<Project, FullDiagnostic[]>();
  for (const [own, edits] of groups) errors.set(own, await judge(own, edits));
  return errors;
}
