// Every line that `hook install` writes, under sh and under the real PowerShell.
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../hook-host.ts";
import { PLAN, plan } from "../plans.ts";
import { fromCondaForge } from "../programs.ts";
import { CLI, scenario } from "../sandbox.ts";

const FOLDER = "it's a $plan";
const grouped = ({ hooks }) => (hooks.PreToolUse ?? hooks.BeforeTool)[0].hooks[0].command;
const LINES = {
  claude: [".claude/settings.json", grouped],
  codex: [".codex/hooks.json", grouped],
  gemini: [".gemini/settings.json", grouped],
  cursor: [".cursor/hooks.json", ({ hooks }) => hooks.preToolUse[0].command],
  kiro: [".kiro/hooks/planlint.json", ({ hooks }) => hooks[1].action.command],
  copilot: [".github/hooks/planlint.json", ({ hooks }, key) => hooks.PreToolUse[0][key]],
};
const SHELLS = {
  bash: () => ["sh", "-c"],
  powershell: () => [join(fromCondaForge("powershell"), "bin/pwsh"), "-NoProfile", "-Command"],
};

for (const [host, [file, lineIn]] of Object.entries(LINES)) {
  scenario(
    `the line of ${host} guards under both shells, and is harmless with no planlint`,
    (box) => {
      box.write({ [`${FOLDER}/${PLAN}`]: plan }).commit();
      mkdirSync(box.path(`${FOLDER}/node_modules/.bin`), { recursive: true });
      symlinkSync(CLI, box.path(`${FOLDER}/node_modules/.bin/planlint`));
      box.ok(["hook", "install", host], { cwd: FOLDER });
      const sender = new HookHost(box, { cwd: FOLDER });
      const env = {
        ...box.env,
        CLAUDE_PROJECT_DIR: box.path(FOLDER),
        DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
        POWERSHELL_TELEMETRY_OPTOUT: "1",
        POWERSHELL_UPDATECHECK: "Off",
      };
      const runAll = (newText) =>
        Object.entries(SHELLS).map(([key, shell]) => {
          const [program, ...flags] = shell();
          const line = lineIn(JSON.parse(box.read(`${FOLDER}/${file}`)), key);
          const input = sender.payload(
            "PreToolUse",
            sender.edit(`${FOLDER}/${PLAN}`, "no server", newText),
          );
          return spawnSync(program, [...flags, line], {
            cwd: box.path(`${FOLDER}/plans`),
            env,
            input,
            encoding: "utf8",
          });
        });

      for (const { status, stdout, stderr } of runAll("no")) {
        assert.is(status, host === "kiro" ? 2 : 0, stderr);
        assert.match(
          host === "kiro" ? stderr : JSON.stringify(JSON.parse(stdout)),
          "log-append-only",
        );
      }
      for (const { status, stdout } of runAll("no server")) assert.equal([status, stdout], [0, ""]);
      rmSync(box.path(`${FOLDER}/node_modules`), { recursive: true });
      for (const { status, stdout } of runAll("no")) {
        assert.is(status, 0);
        assert.match(JSON.parse(stdout).systemMessage, "planlint was not found");
      }
    },
  );
}

test.run();
