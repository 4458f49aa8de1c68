// How each real host is installed, pointed at the scripted model, and made to call its tools.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "../sandbox.ts";

const PACKAGES = {
  "@anthropic-ai/claude-code-linux-x64": "2.1.358",
  "@openai/codex": "0.177.3",
  "@github/copilot": "1.0.102",
  "@google/gemini-cli": "0.72.0",
  "opencode-linux-x64": "1.19.5",
};
const CACHE = join(ROOT, "node_modules/.cache/planlint-hosts");
const PORT = 4010;
const MODEL = `http://127.0.0.1:${PORT}`;
const KEY = "made-up-key";

export function installHosts() {
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(join(CACHE, "package.json"), JSON.stringify({ dependencies: PACKAGES }));
  execFileSync("npm", ["install", "--ignore-scripts", "--no-audit", "--no-fund"], { cwd: CACHE });
}

const tool = (name, input) => ({ name, input });

export const HOSTS = {
  claude: {
    program: "@anthropic-ai/claude-code-linux-x64/claude",
    args: () => "-p go --permission-mode acceptEdits --allowedTools Bash,mcp__planlint".split(" "),
    env: {
      ANTHROPIC_BASE_URL: MODEL,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      DISABLE_TELEMETRY: "1",
    },
    read: (file_path) => tool("Read", { file_path }),
    edit: (file_path, old_string, new_string) =>
      tool("Edit", { file_path, old_string, new_string }),
    shell: (command) => tool("Bash", { command }),
    mcp: (name, input) => tool(`mcp__planlint__${name}`, input),
  },
  codex: {
    program: ".bin/codex",
    args: () => "exec -s workspace-write --dangerously-bypass-hook-trust go".split(" "),
    env: { SCRIPTED_KEY: KEY },
    home: (folders) => ({
      ".codex/config.toml": `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
features.plugins = false
[model_providers.scripted]
name = "scripted"
base_url = "${MODEL}/v1"
wire_api = "responses"
env_key = "SCRIPTED_KEY"
${folders.map((folder) => `[projects."${folder}"]\ntrust_level = "trusted"\n`).join("")}`,
    }),
    edit: (file, from, to) =>
      tool(
        "apply_patch",
        `*** Begin Patch\n*** Update File: ${file}\n@@\n-${from}\n+${to}\n*** End Patch\n`,
      ),
    shell: (cmd) => tool("exec_command", { cmd }),
    mcp: (name, input) => ({ namespace: "mcp__planlint", ...tool(name, input) }),
  },
  copilot: {
    program: "@github/copilot-linux-x64/copilot",
    args: () => ["-p", "go"],
    env: {
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
      COPILOT_ALLOW_ALL: "true",
      COPILOT_PROVIDER_TYPE: "anthropic",
      COPILOT_PROVIDER_BASE_URL: MODEL,
      COPILOT_PROVIDER_API_KEY: KEY,
      COPILOT_MODEL: "claude-sonnet-4.5",
    },
    edit: (path, old_str, new_str) => tool("edit", { path, old_str, new_str }),
    shell: (command) => tool("bash", { command, description: "Run it" }),
    mcp: (name, input) => tool(`planlint-${name}`, input),
  },
  gemini: {
    program: ".bin/gemini",
    args: () => "-p go -m gemini-2.5-pro --yolo".split(" "),
    env: { GEMINI_API_KEY: KEY, GOOGLE_GEMINI_BASE_URL: MODEL, GEMINI_CLI_TRUST_WORKSPACE: "true" },
    home: () => ({
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    }),
    edit: (file_path, old_string, new_string) =>
      tool("replace", { file_path, old_string, new_string, instruction: "Edit it" }),
    shell: (command) => tool("run_shell_command", { command }),
    mcp: (name, input) => tool(`mcp_planlint_${name}`, input),
  },
  opencode: {
    program: "opencode-linux-x64/bin/opencode",
    args: (cwd) => ["run", "--dir", cwd, "go"],
    env: {
      OPENCODE_DISABLE_MODELS_FETCH: "1",
      OPENCODE_DISABLE_AUTOUPDATE: "1",
      OPENCODE_DISABLE_DEFAULT_PLUGINS: "1",
      OPENCODE_DISABLE_LSP_DOWNLOAD: "1",
      npm_config_offline: "true",
    },
    home: () => ({
      ".config/opencode/opencode.json": JSON.stringify({
        model: "anthropic/claude-sonnet-4-5",
        provider: { anthropic: { options: { baseURL: `${MODEL}/v1`, apiKey: KEY } } },
      }),
    }),
    read: (filePath) => tool("read", { filePath }),
    edit: (filePath, oldString, newString) => tool("edit", { filePath, oldString, newString }),
    shell: (command) => tool("bash", { command, description: "Run it" }),
    mcp: (name, input) => tool(`planlint_${name}`, input),
  },
};

/** Runs a host in a new network namespace, with an empty environment and a new home. */
export function runHost(host, { cwd, trusted, calls }) {
  // Codex refuses a home in the system's temporary folder.
  const HOME = mkdtempSync(join(CACHE, "home-"));
  for (const [path, text] of Object.entries(host.home?.(trusted) ?? {})) {
    mkdirSync(dirname(join(HOME, path)), { recursive: true });
    writeFileSync(join(HOME, path), text);
  }
  const PATH = `${dirname(process.execPath)}:/usr/sbin:/usr/bin:/sbin:/bin`;
  const program = join(CACHE, "node_modules", host.program);
  const run = {
    program,
    args: host.args(cwd),
    cwd,
    env: { HOME, PATH, ...host.env },
    port: PORT,
    calls,
  };
  const script = 'ip link set lo up && exec node --import tsx tests/hosts/inside.ts "$0"';
  const args = ["--map-root-user", "--net", "sh", "-c", script, JSON.stringify(run)];
  try {
    return JSON.parse(
      execFileSync("unshare", args, { cwd: ROOT, env: { PATH }, maxBuffer: Infinity }),
    );
  } finally {
    rmSync(HOME, { recursive: true, force: true, maxRetries: 3 });
  }
}
