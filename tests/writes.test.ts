// Nothing is lost: real processes race, are killed, and fail part of the way through.
import * as fs from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PLAN, plan } from "./plans.ts";
import { ROOT, Sandbox, scenario } from "./sandbox.ts";

const FAULT = ["--require", `${ROOT}/tests/fault.cjs`];
const decide = (id) => `plan-pact decide ${PLAN} ${id} yes --by codex --reason fits`;
const plansIn = (box) => box.snapshot().filter(([path]) => path.endsWith(".md"));

scenario("twelve writers at once all land", async (box) => {
  box.write({ [PLAN]: plan }).commit();
  const ids = Array.from({ length: 12 }, (_, index) => `RACE-${index + 1}`);
  assert.equal(await Promise.all(ids.map((id) => box.start(decide(id)))), Array(12).fill(0));
  for (const id of ids) assert.match(box.read(PLAN), `| ${id} | yes |`);
  assert.equal(box.rules("--since HEAD"), []);
});

/** Runs the command with a fault at its first step, then its second, until it gets through. */
function atEveryStep(mode, command, judge) {
  const fresh = () => new Sandbox().copy("agent-team");
  const whole = fresh();
  whole.ok(command);
  for (let step = 1, isDone = false; !isDone; step++) {
    const box = fresh();
    const before = box.snapshot();
    const result = box.run(command, { node: FAULT, env: { FAULT: `${mode}:${step}` } });
    isDone = result.status === 0;
    if (isDone) assert.ok(step > 2, "the fault never struck");
    else judge(box, { before, after: plansIn(whole), result });
    box.remove();
  }
  whole.remove();
}

const COMMANDS = [
  decide("X-1"),
  `plan-pact archive ${PLAN}`,
  `plan-pact supersede ${PLAN} search-again`,
];

for (const command of COMMANDS) {
  test(`a failure at any step restores every file: ${command}`, () => {
    atEveryStep("fail", command, (box, { before, result }) => {
      assert.is(result.status, 2);
      assert.match(result.stderr, "every file is as it was");
      assert.equal(box.snapshot(), before);
    });
  });

  test(`a kill at any step leaves whole plans, and loses none: ${command}`, () => {
    atEveryStep("kill", command, (box, { before, after }) => {
      const known = [...before, ...after].map(String);
      for (const file of plansIn(box))
        assert.ok(known.includes(String(file)), `${file[0]} is torn`);
      assert.ok(plansIn(box).some(([path]) => path.endsWith(PLAN.slice("plans/".length))));
    });
  });
}

scenario("a killed writer's lock does not stay stuck", (box) => {
  box.write({ [PLAN]: plan });
  assert.is(box.run(decide("X-1"), { node: FAULT, env: { FAULT: "kill:2" } }).signal, "SIGKILL");
  assert.ok(box.has("plans/.planlint.lock"));
  box.ok(decide("X-1"));
  assert.not(box.has("plans/.planlint.lock"));
});

scenario("bytes outside the edit, the mode and a symlink all stay", (box) => {
  const saved = `\uFEFF${plan.replace("status: active", "status:   active  # why").replaceAll("\n", "\r\n").trimEnd()}`;
  box.write({ "kept/search.md": saved });
  fs.chmodSync(box.path("kept/search.md"), 0o640);
  fs.mkdirSync(box.path("plans"));
  fs.symlinkSync("../kept/search.md", box.path(PLAN));
  box.ok(`plan-pact set-status ${PLAN} blocked`);
  assert.is(box.read("kept/search.md"), saved.replace("active  #", "blocked  #"));
  assert.is(fs.statSync(box.path(PLAN)).mode & 0o777, 0o640);
  assert.ok(fs.lstatSync(box.path(PLAN)).isSymbolicLink());
});

scenario("--dry-run shows the diff and writes nothing", (box) => {
  const before = box.write({ [PLAN]: plan }).snapshot();
  assert.match(box.ok(`${decide("X-1")} --dry-run`), /^\+\| X-1 \| yes \|/m);
  assert.equal(box.snapshot(), before);
});

scenario("new never overwrites, and a topic cannot lead outside the workspace", (box) => {
  box
    .write({ [PLAN]: plan })
    .fails(1, "new plan-pact/plan search --date 2026-03-02", /exists already/);
  for (const topic of ["../x", "/tmp/x", "a/b", ".."])
    box.fails(2, `new org-plan/plan ${topic}`, /not a kebab-case name/);
});

test.run();
