// VS Code's agent, Cursor and Kiro cannot be run in a test. These payloads follow their documentation.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../../../tests/hook-host.ts";
import { PLAN, plan, withoutGoals } from "../../../tests/plans.ts";
import { CLI, scenario, swap, warmScenario } from "../../../tests/sandbox.ts";

const rewritten = swap(plan, "no server", "no");
const RESOLVE = "planlint plan-pact resolve";

warmScenario("VS Code's agent is answered under hookSpecificOutput", (box) => {
  box.write({ [PLAN]: plan }).commit();
  const filePath = box.path(PLAN);
  const edit = { filePath, oldString: "no server", newString: "no" };
  for (const host of ["copilot", "claude"]) {
    const send = (event, fields) =>
      new HookHost(box, { host }).send(event, { timestamp: "2026-03-02T09:00:00Z", ...fields });
    for (const [tool_name, tool_input] of [
      ["create_file", { filePath, content: rewritten }],
      ["replace_string_in_file", edit],
      ["multi_replace_string_in_file", { replacements: [edit] }],
      ["run_in_terminal", { command: RESOLVE }],
    ]) {
      const answer = send("PreToolUse", { tool_name, tool_input });
      assert.is(answer.hookSpecificOutput.permissionDecision, "deny", tool_name);
    }
    assert.is(send("PreToolUse", { tool_name: "read_file", tool_input: { filePath } }), undefined);
    box.write({ [PLAN]: withoutGoals });
    assert.match(send("Stop").hookSpecificOutput.reason, "Goals");
    box.write({ [PLAN]: plan });
  }
});

warmScenario("Cursor is answered in its own words, through its hooks or Claude Code's", (box) => {
  box.write({ [PLAN]: plan }).commit();
  const common = { cursor_version: "2.4.0", workspace_roots: [box.root], cwd: "" };
  for (const host of ["cursor", "claude"]) {
    const send = (event, fields) =>
      new HookHost(box, { host }).send(event, { ...common, ...fields });
    const write = { tool_name: "Write", tool_input: { file_path: PLAN, content: rewritten } };
    const shell = { tool_name: "Shell", tool_input: { command: RESOLVE } };
    for (const call of [write, shell]) assert.is(send("preToolUse", call).permission, "deny");
    box.write({ [PLAN]: withoutGoals });
    assert.match(send("stop", { loop_count: 0 }).followup_message, "Goals");
    for (const over of [{ loop_count: 1 }, { status: "aborted" }])
      assert.is(send("stop", over)?.followup_message, undefined);
    box.write({ [PLAN]: plan });
  }
});

scenario("Kiro is denied by exit status 2, never sees 1, and is sent back once", (box) => {
  box.write({ [PLAN]: plan }).commit();
  const run = (event, fields) =>
    box.run("hook kiro", {
      input: new HookHost(box).payload(event, { session_id: "a", ...fields }),
    });
  run("SessionStart");
  const edit = (tool_input) => run("PreToolUse", { tool_name: "str_replace", tool_input });
  const { status, stderr } = edit({ path: PLAN, oldStr: "no server", newStr: "no" });
  assert.is(status, 2);
  assert.match(stderr, "log-append-only");

  const [first, second] = [edit({}), edit({})];
  assert.equal([first.status, second.status, second.stdout + second.stderr], [0, 0, ""]);
  assert.match(first.stderr, "did not guard");

  box.write({ [PLAN]: withoutGoals });
  assert.equal([/Goals/.test(run("Stop").stdout), run("Stop").stdout], [true, ""]);
  box.write({ ".planlintrc.yaml": "extends: [" });
  assert.is(edit({ path: PLAN, oldStr: "a", newStr: "b" }).status, 0);
});

scenario("a Kiro that never closes standard input gets its answer", async (box) => {
  box.write({ [PLAN]: plan });
  const child = spawn(process.execPath, [CLI, "hook", "kiro"], { cwd: box.root, env: box.env });
  const call = { tool_name: "fs_write", tool_input: { path: PLAN, text: rewritten } };
  child.stdin.write(new HookHost(box).payload("PreToolUse", call));
  assert.equal(await once(child, "exit"), [2, null]);
});

warmScenario("a human-only step is found as PowerShell spells it", (box) => {
  const host = new HookHost(box.write({ [PLAN]: plan }));
  for (const program of [String.raw`.\node_modules\.bin\planlint.cmd`, "& planlint.exe"]) {
    const tool_input = { command: `${program} plan-pact resolve` };
    host.decides("ask", { tool_name: "PowerShell", tool_input }, /human-only/);
  }
});

test.run();
