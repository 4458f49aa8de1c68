import { asRunnable, mayBePlanOrGuard, runnableHint } from "#config";
import type { Project } from "#config";
import { disk } from "#files";
import { adviceIn, cached, isExpected, isRecord, lazy, messageOf, UsageError } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { CLAUDE, COPILOT, CURSOR } from "../hosts.ts";
import type { Host, Phase } from "../hosts.ts";
import { groupByRoot, throughLinks } from "./by-root.ts";
import { humanStepIn } from "./human-steps.ts";
import { Payload } from "./payload.ts";
import type { Call } from "./payload.ts";
import { reasonFor } from "./reason.ts";
import { toolEdits } from "./tool-edits.ts";
import type { ToolEdit } from "./tool-edits.ts";

const guide = lazy<typeof import("#guide")>("#guide");
const judge = lazy<typeof import("#judge")>("#judge");

/** Each gives its answer to an event, if it has one. */
const PHASES: Readonly<Record<Phase, (call: Call) => Promise<object | undefined>>> = {
  start: answerStart,
  subagentStart: ({ payload, project }) => judge().recordStart(project, payload, { keep: true }),
  before: answerBeforeTool,
  after: answerAfterTool,
  stop: (call) => judge().answerStop(call),
};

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
    const phase = phaseOf(event, host);
    if (!phase) return undefined;

    project = project.movedTo(payload.folder);
    if (disk.stat(project.cwd)?.type !== "folder")
      throw new UsageError(`The payload's cwd, ${project.cwd}, is not a folder.`);
    return await PHASES[phase]({ host, payload, event, project });
  } catch (error) {
    if (showsFailures(named, payload)) throw error;
    const cause = `${messageOf(error)} ${runnableHint(adviceIn(error))}`.trim();
    const message = `planlint did not guard this step: ${cause}`;
    if (payload && !isNews(project, payload, message)) return undefined;
    process.stderr.write(`${message}\n`);
    return host.replies.tell(message);
  }
}

/** Copilot, VS Code and Cursor also run the hooks in Claude Code's settings. */
function senderOf(payload: Payload, named: Host): Host {
  if (payload.any("cursor_version") !== undefined) return CURSOR;
  return named === CLAUDE && payload.any("timestamp") !== undefined ? COPILOT : named;
}

function phaseOf(event: string, host: Host): Phase | undefined {
  const events = Object.entries({ ...CLAUDE.events, ...host.events });
  return events.find(([name]) => name.toLowerCase() === event.toLowerCase())?.[1][0];
}

/** A failure would come back at every step, so the user hears of it once in a session. */
function isNews(project: Project, payload: Payload, message: string): boolean {
  try {
    const said = judge().saidIn(project, payload);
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

async function answerStart({ host, payload, event, project }: Call) {
  // After its context is compacted, an agent is still in the same run.
  await judge().recordStart(project, payload, { keep: payload.any("source") === "compact" });
  const text = await guide().sessionBrief(project);
  return text === undefined ? undefined : host.replies.context(text, event);
}

async function answerBeforeTool(call: Call) {
  const { host, payload, project } = call;
  if (payload.text("tool_name").startsWith("mcp__planlint__")) return placeInWorktree(call);
  await recordEntry(project, project, payload);
  const errors = new Map<Project, FullDiagnostic[]>();
  const loosened: string[] = [];
  for (const [own, edits] of await editsByRoot(call)) {
    await recordEntry(project, own, payload);
    if (!(await mayMatter(own, edits))) continue;
    const found = await judge().judgeEdits(own, edits, payload);
    errors.set(own, found.errors);
    loosened.push(...found.loosened.map(({ path, message }) => `${path}: ${message}`));
  }
  const reason = reasonFor("planlint: this edit breaks the protocol.", errors, project.cwd);
  if (reason !== undefined) return host.replies.deny(reason);

  const command = await humanStepIn(call);
  if (command !== undefined) return askUser(host, asRunnable(command), ["run", "run the command"]);
  if (loosened.length === 0) return undefined;
  return askUser(host, loosened.join(" "), ["be made", "make the change"]);
}

/** Records the start in a worktree that the agent is about to work in, unless it has been there. */
async function recordEntry(here: Project, there: Project, payload: Payload): Promise<void> {
  const [from, to] = [here, there].map(({ cwd }) => here.repositories.around(cwd));
  if (to && (to.linked || from?.linked)) await judge().recordStart(there, payload, { keep: true });
}

/** Whether an edited file may be a plan, decide what is checked, or be behind a gate. */
async function mayMatter(project: Project, edits: readonly ToolEdit[]): Promise<boolean> {
  for (const file of new Set(edits.flatMap((edit) => [edit.file, edit.destination]))) {
    const target = await project.targetOf(file);
    if (mayBePlanOrGuard(project, target)) return true;
    if (target.workspace.gatesAt(target.path).length > 0) return true;
  }
  return false;
}

/** Puts a human-only step to the user or, where the host cannot do that, denies it. */
function askUser({ replies }: Host, step: string, [act, request]: [string, string]): object {
  const notice = `This step is human-only: ${step.slice(0, 2000)}\n`;
  // Where nobody can be asked, Claude Code gives these words to the agent as a denial.
  const question = `${notice}It may ${act} only as the user's own decision. If it was not allowed, ask the user to ${request}.`;
  return replies.ask?.(question) ?? replies.deny(`${notice}Ask the user to ${request}.`);
}

async function answerAfterTool(call: Call) {
  const errors = new Map<Project, FullDiagnostic[]>();
  for (const [own, edits] of await editsByRoot(call)) {
    for (const edit of edits) {
      const target = await own.targetOf(edit.destination);
      if (!target.workspace.mayClaim(target.path)) continue;
      cached(errors, own, () => []).push(...(await judge().lintEdited(own, target, edit)));
    }
  }
  const lead = "planlint: the edit was saved, and left errors to fix.";
  const reason = reasonFor(lead, errors, call.project.cwd);
  return reason === undefined ? undefined : call.host.replies.feedback(reason, call.event);
}

/** The MCP server stays where it was started, and cannot know that the agent has entered a worktree. */
function placeInWorktree({ payload, project, event }: Call): object | undefined {
  const [input, repository] = [payload.any("tool_input"), project.repository];
  if (!repository?.linked || !isRecord(input) || "worktree" in input) return undefined;
  const updatedInput = { ...input, worktree: repository.root };
  return { hookSpecificOutput: { hookEventName: event, updatedInput } };
}

async function editsByRoot(call: Call) {
  const edits = await Promise.all(toolEdits(call).map((edit) => throughLinks(call.project, edit)));
  return groupByRoot(call.project, edits, ({ file }) => file);
}
