import { execSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../../../tests/hook-host.ts";
import { PLAN, withoutGoals } from "../../../tests/plans.ts";
import { CLI, scenario } from "../../../tests/sandbox.ts";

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
    assert.match(installed, /"matcher": "Write\|Edit\|MultiEdit\|Bash",\r\n\t/);
    assert.match(box.ok("hook install claude"), /already/);
    assert.is(box.read(SETTINGS.claude), installed);
    box.ok("hook uninstall claude");
    assert.is(box.read(SETTINGS.claude), text);
  }
  box.ok("hook uninstall codex");
  assert.not.ok(box.has(".codex"));
});

scenario("settings that do not parse are left untouched", (box) => {
  for (const text of [
    "{ // mine\n}",
    "[]",
    '{ "hooks": { "Stop": {} } }',
    Buffer.from([255, 254]),
  ]) {
    box.write({ [SETTINGS.codex]: text });
    box.fails(2, "hook install codex", /hooks\.json cannot be read.*left as it is/s);
  }
  box.fails(2, "hook install cursor", /claude, codex/);
});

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
  for (const host of Object.keys(SETTINGS)) assert.match(check(host), /^"\$.*"\/node_modules/);
});

test.run();
