import { execFileSync, execSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { format } from "prettier";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../../../tests/hook-host.ts";
import { PLAN, plan, withoutGoals } from "../../../tests/plans.ts";
import { CLI, ROOT, scenario } from "../../../tests/sandbox.ts";

const SETTINGS = { claude: ".claude/settings.json", codex: ".codex/hooks.json" };

scenario("uninstall gives back the settings that install found", (box) => {
  const hooks = {
    Stop: [
      {
        hooks: [
          { type: "command", command: "make && planlint hook claude" },
          { command: "node audit/cli.cjs hook pre" },
        ],
      },
    ],
  };
  for (const settings of [{ model: "x", hooks, é: [] }, { model: "x" }]) {
    const text = `\uFEFF${JSON.stringify(settings, undefined, "\t")}\n`.replaceAll("\n", "\r\n");
    box.write({ [SETTINGS.claude]: text }).ok("hook install claude");
    const installed = box.read(SETTINGS.claude);
    assert.match(installed, /"matcher": "Write\|Edit\|MultiEdit\|Bash\|PowerShell.*",\r\n\t/);
    assert.match(box.ok("hook install claude"), /already/);
    assert.is(box.read(SETTINGS.claude), installed);
    box.ok("hook uninstall claude");
    assert.is(box.read(SETTINGS.claude), text);
  }
  box.ok("hook uninstall codex");
  assert.not.ok(box.has(".codex"));
});

scenario("settings that do not parse are left untouched", (box) => {
  for (const text of ["{ // mine", "[]", '{ "hooks": { "Stop": {} } }', Buffer.from([255, 254])]) {
    box.write({ [SETTINGS.codex]: text });
    box.fails(2, "hook install codex", /hooks\.json cannot be read.*left as it is/s);
  }
  box.fails(2, "hook install vim", /claude, codex/);
});

scenario("comments and the user's own layout stay in a settings file", (box) => {
  const text = `{
    // Ask first.
    "permissions": { "ask": ["Bash(rm:*)", "Write"] },
    "hooks": {
        "Stop": [
            { "hooks": [{ "command": "make" }] } // Ours.
        ]
    }
}
`;
  box.write({ [SETTINGS.claude]: text }).ok("hook install claude");
  const installed = box.read(SETTINGS.claude);
  for (const part of [text.slice(0, text.indexOf("] } //")), "// Ours."])
    assert.match(installed, part);
  assert.match(installed, '\n        "PreToolUse": [\n');
  box.ok("hook uninstall claude");
  assert.is(box.read(SETTINGS.claude), text);
});

scenario(
  "with a global planlint, no file names this machine, and a teammate's copy is found",
  (box) => {
    const [mine, theirs] = ["mine", "theirs"].map((name) => {
      mkdirSync(box.path(name));
      symlinkSync(CLI, box.path(`${name}/planlint`));
      return { ...box.env, PATH: `${box.path(name)}:${box.env.PATH}` };
    });
    box.write({ [`repo/${PLAN}`]: withoutGoals }).git("init", "repo");
    const hosts = "claude codex copilot cursor gemini kiro opencode git";
    for (const args of ["init", `hook install ${hosts} --mcp`])
      box.ok(args, { cwd: "repo", env: mine });
    for (const [path, text] of box.snapshot()) {
      if (text) assert.not.match(text, new RegExp(`${box.root}|${ROOT}`), path);
    }
    const { command } = JSON.parse(box.read(`repo/${SETTINGS.codex}`)).hooks.Stop[0].hooks[0];
    const input = new HookHost(box, { cwd: "repo" }).payload("Stop");
    assert.match(String(execSync(command, { cwd: box.path("repo"), env: theirs, input })), /Goals/);

    const server = JSON.parse(box.read("repo/.mcp.json")).mcpServers.planlint;
    const ping = '{"jsonrpc":"2.0","id":1,"method":"ping"}\n';
    const options = { cwd: box.path("repo/plans"), env: theirs, input: ping };
    assert.equal(JSON.parse(execFileSync(server.command, server.args, options)).result, {});
  },
);

scenario("the installed command runs from a subfolder, and prefers the project's binary", (box) => {
  box.write({ [PLAN]: withoutGoals }).git("init");
  const check = (host) => {
    box.ok(`hook install ${host}`);
    const [group, ...more] = JSON.parse(box.read(SETTINGS[host])).hooks.Stop;
    const { command } = group.hooks[0];
    const env = { ...box.env, CLAUDE_PROJECT_DIR: box.root };
    const input = new HookHost(box).payload("Stop");
    assert.match(String(execSync(command, { cwd: box.path("plans"), env, input })), /Goals/);
    assert.equal(more, []);
    return command;
  };
  for (const host of Object.keys(SETTINGS)) assert.match(check(host), "cli.cjs");
  mkdirSync(box.path("node_modules/.bin"), { recursive: true });
  symlinkSync(CLI, box.path("node_modules/.bin/planlint"));
  for (const host of Object.keys(SETTINGS)) assert.not.match(check(host), "cli.cjs");
});

/** npm puts the project's own binaries on the PATH, and a user's shell does not. */
function envOutsideNpm({ env }) {
  const folders = env.PATH.split(":").filter((folder) => !folder.includes("node_modules"));
  return { ...env, PATH: folders.join(":") };
}

/** As npm would have it. */
function installLocally(box, folder = "node_modules") {
  for (const name of ["dist", "package.json"])
    cpSync(`${ROOT}/${name}`, box.path(`${folder}/planlint/${name}`), { recursive: true });
  symlinkSync(`${ROOT}/node_modules`, box.path(`${folder}/planlint/node_modules`));
  mkdirSync(box.path(`${folder}/.bin`));
  symlinkSync("../planlint/dist/cli.cjs", box.path(`${folder}/.bin/planlint`));
  return box;
}

scenario("a hint runs as printed in a worktree, and a guard that is missing says so", (box) => {
  installLocally(box.write({ [PLAN]: plan, ".gitignore": "node_modules\ntree\n" }))
    .commit()
    .ok("hook install codex");
  box.git("worktree", "add", "tree");
  const { command } = JSON.parse(box.read(SETTINGS.codex)).hooks.Stop[0].hooks[0];
  const options = { cwd: box.path("tree"), env: envOutsideNpm(box) };
  const stop = () =>
    JSON.parse(
      execSync(command, { ...options, input: new HookHost(box, { cwd: "tree" }).payload("Stop") }),
    );
  box.edit(`tree/${PLAN}`, "no server", "no");
  const [, hinted] = /append an entry: (.*)/.exec(stop().reason);
  box.git("-C", "tree", "checkout", PLAN);
  execSync(hinted.replace("NAME", "codex"), options);
  assert.match(box.read(`tree/${PLAN}`), "| ID | CHOICE |");
  rmSync(box.path("node_modules"), { recursive: true });
  assert.match(stop().systemMessage, "planlint was not found");
});

scenario("only a hint's own commands get the full path, and a user's words stay", (box) => {
  const tasks =
    "# Tasks\n\n- [ ] T001 Docs: planlint check in CI\n- [ ] T002 Ship (depends on T001)\n";
  installLocally(
    box.write({
      "specs/001-a/tasks.md": tasks,
      "specs/001-a/spec.md": "# Feature Specification: A\n",
    }),
  );
  const program = box.path("node_modules/.bin/planlint");
  const run = (line) =>
    spawnSync(program, line.split(" "), {
      cwd: box.root,
      env: envOutsideNpm(box),
      encoding: "utf8",
    });
  assert.equal(run("spec-kit next specs/001-a").stdout, "T001  Docs: planlint check in CI\n");
  const { stderr } = run("spec-kit tick specs/001-a T002");
  assert.match(stderr, `run: ${program} spec-kit next specs/001-a\n`);
  const [{ next }] = JSON.parse(run("status --format json").stdout).plans;
  assert.match(run("status").stdout, `$ ${program} ${next.command.replace("planlint ", "")}\n`);
});

scenario("from npx's cache it refuses, and under Yarn PnP it goes through yarn", (box) => {
  installLocally(box, "_npx/1/node_modules");
  const install = () =>
    execSync("_npx/1/node_modules/.bin/planlint hook install claude", {
      cwd: box.root,
      stdio: "pipe",
    });
  assert.throws(install, /temporary cache/);
  box.write({ ".pnp.cjs": "" });
  install();
  assert.match(box.read(SETTINGS.claude), "; yarn planlint hook claude;");
});

scenario("with no host named, it sets up those in use, with their MCP servers", async (box) => {
  box.fails(2, "hook install", /no agent host/);
  const toml = '# Mine.\nmodel = "x"\n\n[mcp_servers.other]\ncommand = "other"\n';
  box
    .write({
      ".codex/config.toml": toml,
      "GEMINI.md": "",
      "opencode.json": "{}\n",
      ".github/hooks/ours.json": "{}",
    })
    .commit();
  box.ok("hook install --mcp");
  assert.not.ok(box.has(".claude"));
  assert.match(
    box.read(".codex/config.toml"),
    /^# Mine[^]*\[mcp_servers.planlint\]\ndefault_tools_approval_mode = "approve"/,
  );
  assert.equal(Object.keys(JSON.parse(box.read(".gemini/settings.json"))), ["hooks", "mcpServers"]);
  const plugin = box.read(".opencode/plugins/planlint.js");
  assert.fixture(plugin, await format(plugin, { parser: "babel" }));
  const once = box.snapshot();
  box.ok("hook install --mcp");
  assert.equal(box.snapshot(), once);
  box.ok("hook uninstall");
  assert.is(box.read(".codex/config.toml"), toml);
  assert.is(box.read("opencode.json"), "{}\n");
  box
    .write({ ".codex/config.toml": "[broken" })
    .fails(2, "hook install --mcp", /config.toml cannot be read/);
});

scenario("installing again upgrades the first release's entries, and keeps a time-out", (box) => {
  const hook = {
    type: "command",
    command: '"${CLAUDE_PROJECT_DIR:-.}"/node_modules/.bin/planlint hook claude',
    timeout: 99,
  };
  const hooks = { PreToolUse: [{ matcher: "Write|Edit|MultiEdit|Bash", hooks: [hook] }] };
  box.write({ [SETTINGS.claude]: JSON.stringify({ hooks }) }).ok("hook install claude");
  const { PreToolUse, SubagentStop } = JSON.parse(box.read(SETTINGS.claude)).hooks;
  assert.equal(
    PreToolUse.map(({ hooks: [own] }) => [own.timeout, own.command]),
    [[99, SubagentStop[0].hooks[0].command]],
  );
  assert.match(PreToolUse[0].matcher, "PowerShell");
});

scenario("our TOML table goes with all its keys, and a comment below it stays", (box) => {
  const [above, below] = ["[a]\nb = 1\n\n", "# About c.\n[c]\nd = 1\n"];
  const ours = '[mcp_servers.planlint]\ncommand = "sh"\n\n# Slow.\nstartup_timeout_sec = 60\n';
  box.write({ ".codex/config.toml": above + ours + below }).ok("hook uninstall codex");
  assert.is(box.read(".codex/config.toml"), above + below);
});

scenario(
  "an MCP entry that the user wrote stays, and that of the last release is renewed",
  (box) => {
    const servers = (planlint) => ({ ".mcp.json": JSON.stringify({ mcpServers: { planlint } }) });
    const own = servers({ command: "npx", args: ["planlint", "mcp", "--config", "team.yaml"] });
    const toml = '[mcp_servers.planlint]\ncommand = "docker"\n';
    box.write({ ...own, ".codex/config.toml": toml });
    for (const args of ["install claude codex --mcp", "uninstall claude codex"]) {
      box.ok(`hook ${args}`);
      assert.equal(
        [box.read(".mcp.json"), box.read(".codex/config.toml")],
        [own[".mcp.json"], toml],
      );
    }
    const args = [
      "-c",
      `[ -x "$p" ] && exec "$p" mcp; echo 'planlint is not installed' >&2; exit 1`,
    ];
    box.write(servers({ command: "sh", args })).ok("hook install claude --mcp");
    assert.is(JSON.parse(box.read(".mcp.json")).mcpServers.planlint.command, "git");
  },
);

scenario("the MCP entry has nothing that a host would take for its own variable", (box) => {
  box.commit().ok("hook install claude --mcp");
  assert.not.match(box.read(".mcp.json"), "${");
});

scenario("it says so where Git ignores the settings", (box) => {
  box.write({ ".gitignore": ".claude/\n" }).commit();
  const notes = box.run("hook install claude codex").stderr.match(/Git ignores \S+/g);
  assert.equal(notes, ["Git ignores .claude/settings.json,"]);
});

scenario("with no Node on the PATH, a hook says so and does not fail", (box) => {
  installLocally(box).ok("hook install claude");
  const { command } = JSON.parse(box.read(SETTINGS.claude)).hooks.Stop[0].hooks[0];
  const output = execSync(command, { cwd: box.root, env: { PATH: box.root } });
  assert.match(JSON.parse(output).systemMessage, "could not run");
});

scenario("with planlint off the PATH, each MCP tool's hints run as printed", async (box) => {
  installLocally(box.write({ [PLAN]: plan, ".gitignore": "node_modules\n" })).commit();
  box.write({ [PLAN]: `${plan}\n<<<<<<< ours\na\n=======\nb\n>>>>>>> theirs\n` });
  const command = box.path("node_modules/.bin/planlint");
  const client = new Client({ name: "test", version: "1" });
  const server = { command, args: ["mcp"], cwd: box.root, env: envOutsideNpm(box) };
  await client.connect(new StdioClientTransport(server));
  try {
    for (const [name, args] of Object.entries({
      check: {},
      status: {},
      review: { since: "HEAD" },
    })) {
      const { structuredContent } = await client.callTool({ name, arguments: args });
      const [diagnostic] = [structuredContent, ...(structuredContent.plans ?? [])].flatMap(
        ({ diagnostics = [] }) => diagnostics,
      );
      assert.match(diagnostic.hint, `Run "${command} merge"`, name);
      assert.not.ok("commands" in diagnostic, name);
    }
  } finally {
    await client.close();
  }
});

scenario("an entry of Cursor's that is not a mapping stays as it is", (box) => {
  const [file, hooks] = [".cursor/hooks.json", { stop: ["./notify.sh", null] }];
  box.write({ [file]: JSON.stringify({ version: 1, hooks }) });
  assert.is(box.run("hook install cursor").status, 0);
  assert.equal(JSON.parse(box.read(file)).hooks.stop.slice(0, -1), hooks.stop);
  assert.is(box.run("hook uninstall cursor").status, 0);
  assert.equal(JSON.parse(box.read(file)).hooks, hooks);
});

test.run();
