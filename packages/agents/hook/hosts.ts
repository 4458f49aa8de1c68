/** What sets one agent host apart. Their payloads and answers have the same shape. */
export interface Host {
  readonly name: string;
  readonly title: string;
  readonly settingsFile: string;
  /** The tools that each event is installed for. */
  readonly matchers: Readonly<Record<string, string | undefined>>;
  /** Whether it can put a tool call to the user. */
  readonly canAsk: boolean;
  /** How a hook's shell command finds its way back, wherever the agent has gone. */
  readonly anchor: { readonly at: "project" | "repository"; readonly word: string };
  readonly afterInstall: string;
}

export const HOSTS: readonly Host[] = [
  {
    name: "claude",
    title: "Claude Code",
    settingsFile: ".claude/settings.json",
    matchers: {
      PreToolUse: "Write|Edit|MultiEdit|Bash",
      PostToolUse: "Write|Edit|MultiEdit",
      Stop: undefined,
    },
    canAsk: true,
    anchor: { at: "project", word: '"${CLAUDE_PROJECT_DIR:-.}"' },
    afterInstall: "/hooks in Claude Code lists them.",
  },
  {
    name: "codex",
    title: "Codex",
    settingsFile: ".codex/hooks.json",
    matchers: { PreToolUse: "apply_patch|Bash", PostToolUse: "apply_patch", Stop: undefined },
    canAsk: false,
    anchor: { at: "repository", word: '"$(git rev-parse --show-toplevel)"' },
    afterInstall: "Codex runs them once you have trusted them under /hooks.",
  },
];
