// What sets each agent host apart: where its settings are, its names for events, and its replies.

/** The moments at which planlint has something to say. */
export type Phase = "start" | "subagentStart" | "before" | "after" | "stop";

/** For a host that does not read JSON. */
export class PlainReply {
  constructor(readonly output: Readonly<{ stdout?: string; stderr?: string; status?: number }>) {}
}

export interface Replies {
  readonly deny: (reason: string) => object;
  /** Sends the agent back at the end of its turn. */
  readonly sendBack: (reason: string, event: string) => object;
  /** Words for the user, and not for the agent. */
  readonly tell: (text: string) => object;
  /** Puts a tool call to the user. Without it, a human-only step is denied. */
  readonly ask?: (reason: string) => object;
  /** Tells the agent what its edit has broken. */
  readonly feedback: (reason: string, event: string) => object;
  /** What the agent should know from the start. */
  readonly context: (text: string, event: string) => object;
}

export interface Host {
  readonly name: string;
  readonly title: string;
  /** A repository that has one of these uses the host. */
  readonly signs: readonly string[];
  readonly hooksFile: string;
  /** How that file is laid out. */
  readonly layout: "groups" | "entries" | "flat" | "triggers" | "plugin";
  /** By the host's name for it: each event that is installed, and the tools that it is for. */
  readonly events: Readonly<Record<string, readonly [Phase, matcher?: string]>>;
  readonly timeout: Readonly<Record<string, number>>;
  /** The host's variable for its project's folder. Without one, hooks start from the top of Git. */
  readonly projectVariable?: string;
  readonly replies: Replies;
  /** Whether its edit tool accepts an old text that differs in white space. */
  readonly matchesLoosely?: boolean;
  /** It does not say when it has sent an agent back already, so each objection is made once in a session. */
  readonly mayLoop?: boolean;
  readonly mcpFile: string;
  readonly afterInstall: string;
}

const permission = (permissionDecision: string) => (permissionDecisionReason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason },
});
const context = (additionalContext: string, hookEventName: string) => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});

function block(reason: string): object {
  return { decision: "block", reason };
}

/** Most hosts take these, or differ in one or two. */
const USUAL: Replies = {
  deny: permission("deny"),
  sendBack: block,
  tell: (systemMessage) => ({ systemMessage }),
  feedback: context,
  context,
};

export const CLAUDE: Host = {
  name: "claude",
  title: "Claude Code",
  signs: [".claude", "CLAUDE.md"],
  hooksFile: ".claude/settings.json",
  layout: "groups",
  events: {
    SessionStart: ["start"],
    SubagentStart: ["subagentStart"],
    PreToolUse: ["before", "Write|Edit|MultiEdit|Bash|PowerShell|mcp__planlint__.*"],
    PostToolUse: ["after", "Write|Edit|MultiEdit"],
    Stop: ["stop"],
    SubagentStop: ["stop"],
  },
  timeout: { timeout: 30 },
  projectVariable: "CLAUDE_PROJECT_DIR",
  replies: { ...USUAL, ask: permission("ask"), feedback: block },
  mcpFile: ".mcp.json",
  afterInstall: "Start Claude Code in this folder: in one below it, it runs no project hooks.",
};

const CODEX: Host = {
  name: "codex",
  title: "Codex",
  signs: [".codex"],
  hooksFile: ".codex/hooks.json",
  layout: "groups",
  events: {
    SessionStart: ["start"],
    PreToolUse: ["before", "apply_patch|Bash"],
    PostToolUse: ["after", "apply_patch"],
    Stop: ["stop"],
  },
  timeout: { timeout: 30 },
  // In code mode, a block after an edit would skip the rest of the agent's script.
  replies: USUAL,
  mcpFile: ".codex/config.toml",
  afterInstall:
    "Trust them under /hooks in Codex. Until you do, it skips them, and codex exec does so in silence.",
};

/** Copilot CLI reads the top of a reply. VS Code's agent runs the same hooks, and reads only `hookSpecificOutput`. */
function inBothPlaces(fields: object, hookEventName: string): object {
  return { ...fields, hookSpecificOutput: { hookEventName, ...fields } };
}

export const COPILOT: Host = {
  name: "copilot",
  title: "Copilot",
  signs: [".github/copilot-instructions.md", ".github/hooks", ".github/copilot"],
  hooksFile: ".github/hooks/planlint.json",
  layout: "flat",
  // With these names, its payloads have the form of Claude Code's.
  events: {
    SessionStart: ["start"],
    PreToolUse: ["before", "Write|Edit|Bash"],
    PostToolUse: ["after", "Write|Edit"],
    Stop: ["stop"],
  },
  timeout: { timeoutSec: 30 },
  replies: {
    ...USUAL,
    deny: (permissionDecisionReason) =>
      inBothPlaces({ permissionDecision: "deny", permissionDecisionReason }, "PreToolUse"),
    feedback: (additionalContext, event) => inBothPlaces({ additionalContext }, event),
    context: (additionalContext, event) => inBothPlaces({ additionalContext }, event),
    sendBack: (reason, event) => inBothPlaces(block(reason), event),
  },
  mcpFile: ".github/mcp.json",
  afterInstall: "Copilot CLI and VS Code's agent run them in a folder that you trust.",
};

const GEMINI: Host = {
  name: "gemini",
  title: "Gemini CLI",
  signs: [".gemini", "GEMINI.md"],
  hooksFile: ".gemini/settings.json",
  layout: "groups",
  events: {
    SessionStart: ["start"],
    BeforeTool: ["before", "write_file|replace|run_shell_command"],
    AfterTool: ["after", "write_file|replace"],
    AfterAgent: ["stop"],
  },
  timeout: { timeout: 30_000 },
  replies: { ...USUAL, deny: (reason) => ({ decision: "deny", reason }) },
  matchesLoosely: true,
  mcpFile: ".gemini/settings.json",
  afterInstall: "Gemini runs them in a folder that you trust.",
};

/** Its events reach planlint through the plugin that is installed, which reads these replies. */
const OPENCODE: Host = {
  name: "opencode",
  title: "OpenCode",
  signs: [".opencode", "opencode.json", "opencode.jsonc"],
  hooksFile: ".opencode/plugins/planlint.js",
  layout: "plugin",
  events: {
    "session.start": ["start"],
    "tool.execute.before": ["before"],
    "tool.execute.after": ["after"],
    "session.idle": ["stop"],
  },
  timeout: {},
  replies: { ...USUAL, deny: block, feedback: block, context: (text) => ({ context: text }) },
  matchesLoosely: true,
  mcpFile: "opencode.json",
  afterInstall: "OpenCode cannot send an agent back, so errors that it leaves are shown to you.",
};

export const CURSOR: Host = {
  name: "cursor",
  title: "Cursor",
  signs: [".cursor", ".cursorrules"],
  hooksFile: ".cursor/hooks.json",
  layout: "entries",
  events: {
    sessionStart: ["start"],
    preToolUse: ["before", "Write|Edit|StrReplace|Delete|Shell"],
    postToolUse: ["after", "Write|Edit|StrReplace"],
    stop: ["stop"],
  },
  timeout: { timeout: 30 },
  replies: {
    deny: (reason) => ({ permission: "deny", user_message: reason, agent_message: reason }),
    feedback: (additional_context) => ({ additional_context }),
    context: (additional_context) => ({ additional_context }),
    sendBack: (followup_message) => ({ followup_message }),
    tell: (user_message) => ({ user_message }),
  },
  mcpFile: ".cursor/mcp.json",
  afterInstall: "Cursor also runs Claude Code's hooks, so one of the two is enough.",
};

const KIRO: Host = {
  name: "kiro",
  title: "Kiro",
  signs: [".kiro"],
  hooksFile: ".kiro/hooks/planlint.json",
  layout: "triggers",
  events: {
    SessionStart: ["start"],
    PreToolUse: ["before", "fs_write|fs_append|str_replace|delete_file|execute_bash|execute_pwsh"],
    PostToolUse: ["after", "fs_write|fs_append|str_replace"],
    Stop: ["stop"],
  },
  timeout: { timeout: 30 },
  replies: {
    ...USUAL,
    deny: (stderr) => new PlainReply({ stderr, status: 2 }),
    feedback: (stdout) => new PlainReply({ stdout }),
    context: (stdout) => new PlainReply({ stdout }),
  },
  mayLoop: true,
  mcpFile: ".kiro/settings/mcp.json",
  afterInstall: "They need Kiro IDE 1.0 or Kiro CLI 3.",
};

export const HOSTS: readonly Host[] = [CLAUDE, CODEX, COPILOT, CURSOR, GEMINI, KIRO, OPENCODE];
