// The main jobs under Wine, with Node and Git for Windows, from the packed tarball.
import { execSync, spawnSync } from "node:child_process";
import { closeSync, cpSync, openSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import manifest from "../../package.json" with { type: "json" };
import { PLAN, plan } from "../plans.ts";
import { ROOT, Sandbox, scenario } from "../sandbox.ts";
import { setUpWindows, WINE } from "./wine.ts";

const TASKS = "specs/001-export/tasks.md";
const tools = new Sandbox();
const onWindows = (path) => `Z:${path.replaceAll("/", "\\")}`;
let WINEPATH;

test.before(() => {
  WINEPATH = setUpWindows().map(onWindows).join(";");
  execSync(`npm pack --ignore-scripts --pack-destination ${tools.root}`, {
    cwd: ROOT,
    stdio: "pipe",
  });
  const install = `npm install --ignore-scripts --os=win32 --cpu=x64 ./planlint-${manifest.version}.tgz`;
  execSync(install, { cwd: tools.write({ "package.json": "{}" }).root, stdio: "pipe" });
});
test.after(() => tools.remove());

/** Wine cannot use a Unix pipe, so input and output go through files. */
function planlint(box, args, input = "") {
  tools.write({ input });
  const stdio = [
    openSync(tools.path("input"), "r"),
    ...Array(2).fill(openSync(tools.path("output"), "w")),
  ];
  const script = onWindows(tools.path("node_modules/planlint/dist/cli.cjs"));
  const env = { ...box.env, ...WINE, WINEPATH, GIT_CONFIG_NOSYSTEM: "1" };
  const { status } = spawnSync("wine", ["node.exe", script, ...args.split(" ")], {
    cwd: box.root,
    env,
    stdio,
  });
  for (const descriptor of new Set(stdio)) closeSync(descriptor);
  return { status, output: tools.read("output") };
}

scenario("check, status and review give what they give on Linux", (box) => {
  box.copy("spec-kit").commit().git("switch", "--create", "work");
  box.edit(TASKS, /^- \[ \] T003.*\n/m, "");
  const found = ({ diagnostics }) =>
    diagnostics.map(({ path, line, message }) => [path, line, message]);
  const json = (args) => JSON.parse(planlint(box, `${args} --format=json`).output);
  assert.equal(found(json("check --since=main")), found(box.check("--since=main")));
  assert.equal(json("status").plans, box.json("status").plans);
  assert.match(planlint(box, "review --since=main").output, "T003");
});

scenario("a tick keeps CRLF, and its hint can be run there", (box) => {
  box.copy("spec-kit");
  const saved = box.read(TASKS).replaceAll("\n", "\r\n");
  box.write({ [TASKS]: saved }).commit();
  assert.is(planlint(box, String.raw`spec-kit tick specs\001-export T002`).status, 0);
  assert.is(box.read(TASKS), saved.replace("[ ] T002", "[x] T002"));
  assert.match(planlint(box, "init").output, /node \S+\/cli\.cjs hook install git/);
});

scenario("evidence runs a batch file, as npm is", (box) => {
  box
    .copy("spec-kit")
    .write({ "pass.cmd": "@exit /b 0\r\n", "fail.cmd": "@exit /b 3\r\n" })
    .commit();
  const status = (name) => planlint(box, `evidence ${TASKS} T002 -- ${name}`).status;
  assert.equal([status("pass"), status("fail")], [0, 1]);
});

scenario("the hook guards a path as Windows and as Git Bash write it", (box) => {
  box.write({ [PLAN]: plan }).commit();
  const answer = (tool_name, tool_input) => {
    const payload = {
      cwd: onWindows(box.root),
      hook_event_name: "PreToolUse",
      tool_name,
      tool_input,
    };
    return planlint(box, "hook claude", JSON.stringify(payload)).output;
  };
  for (const file_path of [onWindows(box.path(PLAN)), `/z${box.path(PLAN)}`])
    assert.match(
      answer("Edit", { file_path, old_string: "no server", new_string: "no" }),
      '"deny"',
    );
  assert.match(answer("PowerShell", { command: "planlint.cmd plan-pact resolve" }), '"ask"');
});

scenario("a TypeScript config runs", (box) => {
  cpSync(tools.path("package.json"), box.path("package.json"));
  const config = 'const ignore: string[] = ["plans"];\nexport default { ignore };\n';
  box.write({ [PLAN]: plan, "planlint.config.ts": config });
  assert.match(planlint(box, "check --allow-unmatched --format=json").output, `"files": []`);
});

test.run();
