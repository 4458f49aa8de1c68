// `planlint evidence`, and the rule that asks for it.
import { chmodSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SPEC, FOLDER, TASKS } from "./feature.ts";
import { HookHost } from "./hook-host.ts";
import { PLAN, plan } from "./plans.ts";
import { scenario, warmScenario } from "./sandbox.ts";

const CONFIG =
  "plugins: [./feature.yaml]\nrules: { planlint/evidence: error, planlint/missing-file: off }\n";
const TICK = ["feature", "tick", TASKS, "T002"];
const start = (box) =>
  box.copy("blocks").write({ ".planlintrc.yaml": CONFIG, "a.ts": "a" }).commit();
const evidence = (...command) => ["evidence", TASKS, "T002", "--", ...command];
const stateOf = (box) => box.json("status").plans[0].evidence[0]?.state;

scenario("arguments reach the command as given, and its output passes through", (box) => {
  const words = ["$HOME", "a b", "--help", "--preset", "*", ""];
  const script = "console.log(JSON.stringify(process.argv.slice(1))); console.error('to stderr')";
  const { stdout, stderr } = start(box).ended(0, [
    "evidence",
    FOLDER,
    "t002",
    "--",
    "node",
    "-e",
    script,
    "--",
    ...words,
  ]);
  assert.equal(JSON.parse(stdout), words);
  assert.is(stderr, "to stderr\nplanlint: T002 has current evidence.\n");
  assert.match(box.ok("status"), "evidence: T002 current");
});

scenario("a secret is neither stored nor shown, even in a record from before", (box) => {
  start(box).ok(evidence("env", "API_TOKEN=hunter2", "true"));
  const [folder] = readdirSync(box.path(".git/planlint/evidence"));
  const record = `.git/planlint/evidence/${folder}/T002.json`;
  assert.match(box.read(record), "API_TOKEN=***");
  box.edit(record, "***", "hunter2");
  assert.not.match(box.ok("status --format json"), "hunter2");
  box.ok(["evidence", TASKS, "T003", "--", "true"]);
  assert.not.match(box.read(record), "hunter2");
});

scenario("a signal reaches the command, and that run is no pass", (box) => {
  const script = "trap 'touch ended; exit 0' TERM; kill -TERM $PPID; while :; do sleep 0.05; done";
  start(box).exits(1, evidence("sh", "-c", script));
  assert.ok(box.has("ended"));
  assert.is(stateOf(box), "failed");
});

scenario("a change of mode, or inside a submodule, makes evidence stale", (box) => {
  start(box).write({ "lib/b.ts": "b" }).git("-C", "lib", "init");
  box.git("-C", "lib", "add", ".");
  box.git("-C", "lib", "commit", "--message=b");
  box.commit().git("config", "diff.ignoreSubmodules", "dirty");
  for (const change of [
    () => chmodSync(box.path("a.ts"), 0o755),
    () => box.write({ "lib/b.ts": "c" }),
  ]) {
    box.ok(evidence("true"));
    assert.is(stateOf(box), "current");
    change();
    assert.is(stateOf(box), "stale");
  }
});

warmScenario("evidence is current while the content is the same, committed or not", (box) => {
  start(box).write({ "new\nline.ts": "n", "a.ts": "b", "gone.ts": "g" });
  symlinkSync("a.ts", box.path("link"));
  box.git("add", "gone.ts");
  rmSync(box.path("gone.ts"));
  box.ok(evidence("true"));
  const steps = [
    ["current", () => box.edit(SPEC, "Accountants", "Auditors")],
    ["current", () => box.git("add", "a.ts")],
    ["current", () => box.commit()],
    ["stale", () => box.write({ "a.ts": "c" })],
    ["stale", () => box.commit()],
    ["current", () => box.write({ "a.ts": "b" })],
    ["stale", () => box.write({ "more.ts": "" })],
    ["current", () => rmSync(box.path("more.ts"))],
    ["stale", () => rmSync(box.path("link"))],
  ];
  for (const [state, step] of steps) assert.is((step(), stateOf(box)), state, String(step));
});

warmScenario("it works before the first commit", (box) => {
  box.copy("blocks").git("init");
  box.ok(evidence("true"));
  assert.is(stateOf(box.commit()), "current");
  assert.is(stateOf(box.write({ "a.ts": "" }).commit()), "stale");
});

scenario("a command that fails, is missing or is killed leaves no pass", (box) => {
  start(box);
  const commands = {
    "exited 1": ["false"],
    "was not found": ["no-such-program"],
    SIGKILL: ["sh", "-c", "kill -9 $$"],
  };
  for (const [cause, command] of Object.entries(commands)) {
    box.ok(evidence("true"));
    assert.match(box.ended(1, evidence(...command)).stderr, cause);
    box.fails(1, TICK, /T002 cannot be done without current evidence/);
  }
  box.ok(evidence("true"));
  assert.is(box.run(evidence("sh", "-c", "kill -9 $PPID")).signal, "SIGKILL");
  assert.is(stateOf(box), "failed");
});

warmScenario(
  "a report that the command makes is no change, and an edit during the run is",
  (box) => {
    start(box).ok(evidence("touch", "report.xml"));
    assert.is(stateOf(box), "current");
    assert.match(
      box.ended(0, evidence("sh", "-c", "echo b > a.ts")).stderr,
      "a.ts changed while it ran",
    );
    assert.is(stateOf(box), "stale");
  },
);

warmScenario("bad input stops it before anything runs, and a damaged record says so", (box) => {
  box.copy("blocks").fails(2, evidence("touch", "ran"), /evidence needs Git/);
  start(box).fails(2, ["evidence", TASKS, "T02O", "--", "touch", "ran"], /"T02O" is not a task/);
  box.fails(2, ["evidence", TASKS, "T002"], /missing required argument/);
  box.ok(evidence("true"));
  const [folder] = readdirSync(box.path(".git/planlint/evidence"));
  for (const text of ["", "{", '{"version":1,"status":0}', "null"]) {
    box
      .write({ [`.git/planlint/evidence/${folder}/T002.json`]: text })
      .fails(1, TICK, /record is damaged/);
  }
  box.ok(evidence("true"));
  box.ok(TICK);
});

scenario("a tick through a shell is caught at Stop, and work may go on after a good one", (box) => {
  const host = new HookHost(start(box));
  box.git("checkout", "-b", "work");
  box.edit(TASKS, "[ ] T002", "[x] T002");
  assert.match(host.blocks("Stop"), `planlint evidence ${TASKS} T002 -- COMMAND`);
  box.git("add", "--all");
  assert.equal(box.rules("--staged"), ["planlint/evidence"]);
  box.ok(evidence("true"));
  assert.is(host.blocks("Stop", (box.write({ "a.ts": "later" }), {})), "");
  // In CI there are no records.
  rmSync(box.commit().path(".git/planlint"), { recursive: true });
  assert.equal(box.rules("--since main"), []);
});

warmScenario("a pass does not go to a box that was put above its own", (box) => {
  const boxes = (...lines) => ({ [PLAN]: `${plan}\n## Steps\n\n${lines.join("\n")}\n` });
  box.write({ ".planlintrc.yaml": "extends: [auto]\nrules: { planlint/evidence: error }\n" });
  box.write(boxes("- [ ] Rank.")).commit();
  const id = `box-${box.read(PLAN).match(/- \[.\]/g).length}`;
  box.ok(["evidence", PLAN, id, "--", "true"]);
  const refusals = (...lines) =>
    box
      .write(boxes(...lines))
      .check("--since HEAD")
      .diagnostics.filter(({ rule }) => rule === "planlint/evidence");
  assert.equal(refusals("- [x] Rank. Done on Monday."), []);
  assert.match(refusals("- [x] Deploy.", "- [ ] Rank.")[0].message, "None is recorded.");
});

warmScenario("an empty command spoils no pass, and a file may replace a folder", (box) => {
  start(box).write({ "lib/a.ts": "a" }).commit();
  rmSync(box.path("lib"), { recursive: true });
  box.write({ lib: "a" }).ok(evidence("true"));
  box.fails(2, evidence(""), /The command is empty/);
  assert.is(stateOf(box), "current");
});

warmScenario("a colleague's tick passes in a squash, and one's own does not afterwards", (box) => {
  start(box).git("checkout", "-b", "work");
  box.edit(TASKS, "[ ] T002", "[x] T002").commit().git("checkout", "main");
  box.git("merge", "--squash", "work");
  assert.equal(box.rules("--staged"), []);
  box.commit().edit(TASKS, "[ ] T003", "[x] T003").git("add", "--all");
  assert.equal(box.rules("--staged"), ["planlint/evidence"]);
});

warmScenario("a conflict in the plan's folder is named, and nothing is run", (box) => {
  start(box).edit(TASKS, "## Log", "<<<<<<< a\n=======\n>>>>>>> b\n## Log");
  box.fails(2, ["evidence", FOLDER, "T002", "--", "touch", "ran"], /tasks\.md: .*conflict/);
  assert.not.ok(box.has("ran"));
});

scenario("a stale pass does for a range, and not for a tick", (box) => {
  start(box).ok(evidence("true"));
  box.write({ "a.ts": "b" }).fails(1, TICK, /a\.ts has changed since/);
  assert.equal(box.edit(TASKS, "[ ] T002", "[x] T002").rules("--since HEAD"), []);
});

test.run();
