import { asRunnable } from "#commands";
import type { Project } from "#config";
import { disk } from "#files";
import { LOOSENED } from "#history";
import { hintOf, isRecord, lazy, messageOf, UsageError } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { block, CLAUDE, COPILOT } from "../hosts.ts";
import type { Host, Phase } from "../hosts.ts";
import { lintEdited } from "./after-tool.ts";
import { judgeEdits } from "./before-tool.ts";
import { ProjectsByRoot } from "./by-root.ts";
import { humanStepIn } from "./human-steps.ts";
import { Payload } from "./payload.ts";
import { reasonFor } from "./reason.ts";
import { recordStart } from "./session.ts";
import { judgeStop } from "./stop.ts";
import { shellCallOf, toolEdits } from "./tool-edits.ts";
import type { ToolEdit } from "./tool-edits.ts";

const guide = lazy<typeof import("#guide")>("#guide");

/** One event, as each phase needs it. */
interface Call {
  readonly host: Host;
  readonly payload: Payload;
  readonly event: string;
  /** As seen from the agent's working directory. */
  readonly project: Project;
}

/** The answer to one event. With no objection there is none: "allow" would skip the user's prompt. */
export async function answerHook(
  named: Host,
  json: string,
  open: () => Project,
): Promise<object | undefined> {
  let payload: Payload | undefined;
  try {
    payload = Payload.parse(json);
    // Copilot reads Claude Code's settings too, and only its payloads have a time.
    const host = named === CLAUDE && payload.any("timestamp") !== undefined ? COPILOT : named;
    const event = payload.text("hook_event_name");
    const [phase] = new Map(Object.entries({ ...CLAUDE.events, ...host.events })).get(event) ?? [];
    if (!phase) return undefined;
    const project = open().movedTo(payload.text("cwd"));
    if (disk.stat(project.cwd)?.type !== "folder")
      throw new UsageError(`The payload's cwd, ${project.cwd}, is not a folder.`);
    return await PHASES[phase]({ host, payload, event, project });
  } catch (error) {
    if (showsFailures(named, payload)) throw error;
    const cause = [messageOf(error), hintOf(error) ?? []].flat().join(" ");
    const systemMessage = `planlint did not guard this step: ${cause}`;
    process.stderr.write(`${systemMessage}\n`);
    return { systemMessage };
  }
}

/** Claude Code and Codex show a hook's exit status 1 and go on. Another host may take it for a denial. */
function showsFailures({ name }: Host, payload: Payload | undefined): boolean {
  if (name !== "claude" && name !== "codex") return false;
  if (["timestamp", "cursor_version", "toolName"].some((key) => payload?.any(key))) return false;
  const input = payload?.any("tool_input");
  return !isRecord(input) || "file_path" in input || "command" in input;
}

const PHASES: Readonly<Record<Phase, (call: Call) => Promise<object | undefined>>> = {
  async start({ host, payload, event, project }) {
    // After its context is compacted, an agent is still in the same run.
    await recordStart(project, payload, { keep: payload.any("source") === "compact" });
    const text = await guide().sessionBrief(project);
    return text === undefined ? undefined : host.replies.context(asRunnable(text), event);
  },

  async subagentStart({ payload, project }) {
    await recordStart(project, payload, { keep: true });
    return undefined;
  },

  async before(call) {
    const { host, payload, project } = call;
    if (payload.text("tool_name").startsWith("mcp__planlint__")) return placeInWorktree(call);
    const found = await overEdits(call, (own, edits) => judgeEdits(own, edits, payload));
    const errors = new Map(
      [...found].map(([own, all]) => [own, all.filter(({ rule }) => rule !== LOOSENED)]),
    );
    const reason = reasonFor("planlint: this edit breaks the protocol.", errors, project.cwd);
    if (reason !== undefined) return host.replies.deny(reason);

    const shell = shellCallOf(payload, project.cwd);
    const command = shell && (await humanStepIn(shell.script, project.movedTo(shell.folder)));
    const loosened = [...found.values()].flat().map(({ path, message }) => `${path}: ${message}`);
    if (command === undefined && loosened.length === 0) return undefined;
    const step = command ?? loosened.join(" ");
    const [act, request] =
      command === undefined ? ["be made", "make the change"] : ["run", "run the command"];
    const notice = asRunnable(`This step is human-only: ${step.slice(0, 2000)}\n`);
    const { ask, deny } = host.replies;
    // Where nobody can be asked, Claude Code gives these words to the agent as a denial.
    return ask
      ? ask(
          `${notice}It may ${act} only as the user's own decision. If it was not allowed, ask the user to ${request}.`,
        )
      : deny(`${notice}Ask the user to ${request}.`);
  },

  async after(call) {
    const lead = "planlint: the edit was saved, and left errors to fix.";
    const reason = reasonFor(lead, await overEdits(call, lintEdited), call.project.cwd);
    return reason === undefined ? undefined : call.host.replies.feedback(reason, call.event);
  },

  async stop({ payload, project, event }) {
    const mayObject = payload.any("stop_hook_active") !== true;
    const isSubagent = event === "SubagentStop";
    if (isSubagent && !mayObject) return undefined;
    const { objections, news } = await judgeStop(project, payload, { mayObject, isSubagent });
    const lead = "planlint: before you stop, fix these problems, or tell the user why they stay.";
    const reason = reasonFor(lead, objections, project.cwd);
    if (reason === undefined && news === undefined) return undefined;
    return { ...(reason !== undefined && block(reason)), systemMessage: news };
  },
};

/** The MCP server stays where it was started, and cannot know that the agent has entered a worktree. */
function placeInWorktree({ payload, project, event }: Call): object | undefined {
  const [input, repository] = [payload.any("tool_input"), project.repositories.around(project.cwd)];
  if (!repository?.linked || !isRecord(input) || "worktree" in input) return undefined;
  const updatedInput = { ...input, worktree: repository.root };
  return { hookSpecificOutput: { hookEventName: event, updatedInput } };
}

async function overEdits(
  { host, payload, project }: Call,
  judge: (project: Project, edits: readonly ToolEdit[]) => Promise<FullDiagnostic[]>,
) {
  const all = toolEdits(payload, project.cwd, host);
  const groups = await new ProjectsByRoot(project).group(all, ({ file }) => file);
  const errors = new Map<Project, FullDiagnostic[]>();
  for (const [own, edits] of groups) errors.set(own, await judge(own, edits));
  return errors;
}
