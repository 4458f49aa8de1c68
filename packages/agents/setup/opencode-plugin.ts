/** OpenCode has no hook commands, so this plugin sends its events to one. */
export function openCodePlugin(command: string): string {
  return `// Written by "planlint hook install opencode", which replaces this file when it is run again.
import { spawnSync } from "node:child_process";

// prettier-ignore
const COMMAND = ${JSON.stringify(command)};
const WINDOWS = ["powershell", "-NoProfile", "-Command"];
const [SHELL, ...FLAGS] = process.platform === "win32" ? WINDOWS : ["sh", "-c"];
const GUARDED = /^(edit|multiedit|write|bash|patch|apply_patch)$/;

export const Planlint = async ({ client, directory: cwd }) => {
  const briefs = new Map();

  function tell(message) {
    console.error(message);
    const body = { message, variant: "warning" };
    client.tui.showToast({ body }).catch(() => {});
  }

  // OpenCode does not wait for a handler of its last event, so this blocks.
  function send(event, session, more) {
    const names = { hook_event_name: event, session_id: session };
    const input = JSON.stringify({ cwd, ...names, ...more });
    const options = { cwd, input, encoding: "utf8", timeout: 30000 };
    const run = spawnSync(SHELL, [...FLAGS, COMMAND], options);
    const systemMessage = \`planlint did not run. \${run.error ?? run.stderr}\`;
    const ran = run.status === 0;
    const reply = ran ? JSON.parse(run.stdout || "{}") : { systemMessage };
    if (reply.systemMessage) tell(reply.systemMessage);
    return reply;
  }

  function sendTool(event, { tool, sessionID }, args) {
    const call = { tool_name: tool, tool_input: args };
    return GUARDED.test(tool) ? send(event, sessionID, call) : {};
  }

  return {
    async "experimental.chat.system.transform"({ sessionID: id }, output) {
      if (!briefs.has(id)) briefs.set(id, send("session.start", id));
      const { context } = briefs.get(id);
      if (context) output.system.push(context);
    },
    async "tool.execute.before"(input, { args }) {
      const { reason } = sendTool("tool.execute.before", input, args);
      if (reason) throw new Error(reason);
    },
    async "tool.execute.after"(input, output) {
      const reply = sendTool("tool.execute.after", input, input.args);
      if (reply.reason) output.output += \`\\n\\n\${reply.reason}\`;
    },
    async event({ event: { type, properties } }) {
      if (type !== "session.idle") return;
      const { reason } = send(type, properties.sessionID);
      if (reason) tell(reason);
    },
  };
};
`;
}
