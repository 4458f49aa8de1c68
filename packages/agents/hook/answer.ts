import { asRunnable } from "#config";
import type { Project } from "#config";
import { disk } from "#files";
import { LOOSENED } from "#history";
import { hintOf, isExpected, isRecord, lazy, messageOf, UsageError } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { CLAUDE, COPILOT, CURSOR } from "../hosts.ts";
import type { Host, Phase } from "../hosts.ts";
import { lintEdited } from "./after-tool.ts";
import { judgeEdits } from "./before-tool.ts";
import { ProjectsByRoot } from "./by-root.ts";
import { humanStepIn } from "./human-steps.ts";
import { Payload } from "./payload.ts";
import { reasonFor } from "./reason.ts";
import { recordEntry, recordStart, Said, startOf } from "./session.ts";
import { fromPowerShell } from "./shell.ts";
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
  let [host, project] = [named, open()];
  let payload: Payload | undefined;
  try {
    payload = Payload.parse(json);
    host = senderOf(payload, named);
    const event = payload.text("hook_event_name");
    const [, [phase] = []] =
      Object.entries({ ...CLAUDE.events, ...host.events }).find(
        ([name]) => name.toLowerCase() === event.toLowerCase(),
      ) ?? [];
    if (!phase) return undefined;

    project = project.movedTo(payload.folder);
    if (disk.stat(project.cwd)?.type !== "folder")
      throw new UsageError(`The payload's cwd, ${project.cwd}, is not a folder.`);
    return await PHASES[phase]({ host, payload, event, project });
  } catch (error) {
    if (showsFailures(named, payload)) throw error;
    const cause = [messageOf(error), hintOf(error) ?? []].flat().join(" ");
    const message = `planlint did not guard this step: ${cause}`;
    if (payload && !isNews(project, payload, message)) return undefined;
    process.stderr.write(`${message}\n`);
    return told(host, message);
  }
}

/** Copilot, VS Code and Cursor also run the hooks in Claude Code's settings. */
function senderOf(payload: Payload, named: Host): Host {
  if (payload.any("cursor_version") !== undefined) return CURSOR;
  return named === CLAUDE && payload.any("timestamp") !== undefined ? COPILOT : named;
}

function told({ replies }: Host, text: string): object {
  return replies.tell?.(text) ?? { systemMessage: text };
}

/** A failure would come back at every step, so the user hears of it once in a session. */
function isNews(project: Project, payload: Payload, message: string): boolean {
  try {
    const said = new Said(project, payload, startOf(project, payload));
    if (said.has(message)) return false;
    said.add([message]);
  } catch (error) {
    if (!isExpected(error)) throw error;
  }
  return true;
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
    await recordEntry(project, project, payload);
    const found = await overEdits(call, async (own, edits) => {
      await recordEntry(project, own, payload);
      return judgeEdits(own, edits, payload);
    });
    const errors = new Map(
      [...found].map(([own, all]) => [own, all.filter(({ rule }) => rule !== LOOSENED)]),
    );
    const reason = reasonFor("planlint: this edit breaks the protocol.", errors, project.cwd);
    if (reason !== undefined) return host.replies.deny(reason);

    const shell = shellCallOf(payload, project.cwd);
    const here = shell && project.movedTo(shell.folder);
    const command =
      here &&
      ((await humanStepIn(shell.script, here)) ??
        (await humanStepIn(fromPowerShell(shell.script), here)));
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

  async stop({ host, payload, project, event }) {
    // Cursor counts how often it has sent the agent back, and says when the user has cut the turn short.
    const isCutShort = ["aborted", "error"].includes(String(payload.any("status")));
    const mayObject =
      payload.any("stop_hook_active") !== true && !payload.any("loop_count") && !isCutShort;
    const isSubagent = /^subagent/i.test(event);
    if (isSubagent && !mayObject) return undefined;
    const { objections, news } = await judgeStop(project, payload, {
      mayObject,
      isSubagent,
      mayLoop: host.mayLoop === true,
    });
    const lead = "planlint: before you stop, fix these problems, or tell the user why they stay.";
    const reason = reasonFor(lead, objections, project.cwd);
    if (reason === undefined && news === undefined) return undefined;
    return {
      ...(reason !== undefined && host.replies.sendBack(reason, event)),
      ...(news !== undefined && told(host, news)),
    };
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
