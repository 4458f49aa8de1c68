// What sets each agent host apart: where its settings are, its names for events, and its replies.

/** The moments at which planlint has something to say. */
export type Phase = "start" | "subagentStart" | "before" | "after" | "stop";

export interface Replies {
  readonly deny: (reason: string) => object;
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
  readonly layout: "groups" | "flat" | "plugin";
  /** By the host's name for it: each event that is installed, and the tools that it is for. */
  readonly events: Readonly<Record<string, readonly [Phase, matcher?: string]>>;
  readonly timeout: Readonly<Record<string, number>>;
  /** The host's variable for its project's folder. Without one, hooks start from the top of Git. */
  readonly projectVariable?: string;
  readonly replies: Replies;
  /** Whether its edit tool accepts an old text that differs in white space. */
  readonly matchesLoosely?: boolean;
  readonly mcpFile: string;
  readonly afterInstall: string;
}

const permission = (permissionDecision: string) => (permissionDecisionReason: string) => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision, permissionDecisionReason },
});
const context = (additionalContext: string, hookEventName: string) => ({
  hookSpecificOutput: { hookEventName, additionalContext },
});

/** Every host that can send an agent back takes this. */
export function block(reason: string): object {
  return { decision: "block", reason };
}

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
  replies: { deny: permission("deny"), ask: permission("ask"), feedback: block, context },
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
  replies: { deny: permission("deny"), feedback: context, context },
  mcpFile: ".codex/config.toml",
  afterInstall:
    "Trust them under /hooks in Codex. Until you do, it skips them, and codex exec does so in silence.",
};

export const COPILOT: Host = {
  name: "copilot",
  title: "Copilot CLI",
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
    deny: (permissionDecisionReason) => ({ permissionDecision: "deny", permissionDecisionReason }),
    feedback: (additionalContext) => ({ additionalContext }),
    context: (additionalContext) => ({ additionalContext }),
  },
  mcpFile: ".github/mcp.json",
  afterInstall: "Copilot runs them in a folder that you trust.",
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
  replies: { deny: (reason) => ({ decision: "deny", reason }), feedback: context, context },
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
  replies: { deny: block, feedback: block, context: (text) => ({ context: text }) },
  matchesLoosely: true,
  mcpFile: "opencode.json",
  afterInstall: "OpenCode cannot send an agent back, so errors that it leaves are shown to you.",
};

export const HOSTS: readonly Host[] = [CLAUDE, CODEX, COPILOT, GEMINI, OPENCODE];
