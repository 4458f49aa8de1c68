// Nothing is lost: real processes race, are killed, and fail part of the way through.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PLAN, plan } from "./plans.ts";
import { ROOT, Sandbox, scenario } from "./sandbox.ts";

const FAULT = ["--require", `${ROOT}/tests/fault.cjs`];
const decide = (id) => `plan-pact decide ${PLAN} ${id} yes --by codex --reason fits`;
const TEN_DECISIONS = `(async () => {
  for (let n = 0; n < 10; n++) {
    const args = { file: "${PLAN}", id: "RACE-1" + process.argv[1] + n, choice: "yes" };
    await require("${ROOT}/dist/planlint.cjs").runAction("plan-pact/decide", { ...args, by: "codex", reason: "fits" });
  }
})()`;
const plansIn = (box) => box.snapshot().filter(([path]) => path.endsWith(".md"));

scenario("100 writers all land, and splice nothing, while an editor keeps saving", async (box) => {
  box.write({ [PLAN]: plan }).commit();
  const editor = spawn(process.execPath, [`${ROOT}/tests/editor.cjs`, box.path(PLAN)]);
  const lanes = Array.from({ length: 10 }, (_, lane) =>
    promisify(execFile)(process.execPath, ["-e", TEN_DECISIONS, `${lane}`], { cwd: box.root }),
  );
  await Promise.all(lanes).finally(() => editor.stdin.end());
  const [saves] = await once(editor.stdout, "data");

  assert.ok(Number(saves) > 10, "the editor never saved");
  const text = box.read(PLAN);
  assert.is(text.match(/^\| RACE-\d+ \| yes \| 0 \| OPEN \| codex \|/gm).length, 100);
  assert.equal(text.replace(/^.*RACE-.*\n| WIP/gm, ""), plan);
  assert.equal(box.rules("--since HEAD"), []);
});

/** A pack whose one action runs `body`, and then puts a word before the title. */
const packWith = (body) => ({
  [PLAN]: plan,
  ".planlintrc.yaml": "extends: [plan-pact]\nplugins: [./t.mjs]\n",
  "t.mjs": `import * as fs from "node:fs";
    const file = { type: "string", positional: true, path: true };
    export default { name: "t", actions: { go: { summary: "x", args: { file }, run({ args, open }) {
      const at = open(args.file, "plan-pact").sourceCode.text.indexOf("\\n# ", 9) + 3;
      ${body}
      return { edits: [{ path: args.file, edits: [{ range: [at, at], text: "New " }] }], result: {} };
    } } } };`,
});

for (const [name, ending] of [
  ["edit", ""],
  ["refusal", `throw new Error("half saved");`],
]) {
  scenario(`an action starts again when a save lands before its ${name}`, (box) => {
    const saved = plan.replace("---\n", "---\n# saved\n");
    const save = `fs.writeFileSync(args.file, ${JSON.stringify(saved)})`;
    box.write(packWith(`if (at === ${plan.indexOf("\n# ") + 3}) { ${save}; ${ending} }`));
    box.ok(`t go ${PLAN}`);
    assert.is(box.read(PLAN), saved.replace(/\n# (?!saved)/, "$&New "));
  });
}

scenario("a slow action keeps its lock, and the next writer waits", async (box) => {
  // The lock is made to look a minute old, and the action goes on until the test lets it.
  box.write(
    packWith(`const lock = "plans/.planlint.lock", past = new Date(Date.now() - 60_000);
      for (const name of [...fs.readdirSync(lock), "."]) fs.utimesSync(lock + "/" + name, past, past);
      fs.appendFileSync("runs", "x");
      while (!fs.existsSync("go")) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);`),
  );
  const slow = box.start(`t go ${PLAN}`);
  while (!box.has("runs")) assert.is(await Promise.race([slow, sleep(10)]), undefined);
  const next = box.start(decide("X-1"));
  const first = await Promise.race([next, sleep(1500, "waiting")]);
  box.write({ go: "" });
  assert.equal([first, await slow, await next, box.read("runs")], ["waiting", 0, 0, "x"]);
  assert.match(box.read(PLAN), /# New [^]*\| X-1 /);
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

scenario("a killed writer's lock and temporary files go with the next write", (box) => {
  box.write({ [PLAN]: plan });
  assert.is(box.run(decide("X-1"), { node: FAULT, env: { FAULT: "kill:2" } }).signal, "SIGKILL");
  assert.ok(box.has("plans/.planlint.lock"));
  assert.ok(fs.readdirSync(box.path("plans")).some((name) => name.endsWith(".tmp")));
  const kept = [
    `.notes.md.4194303.tmp`,
    `.other.md.${process.pid}.planlint.tmp`,
    "1.4194303.planlint.tmp",
  ];
  const gone = [`.${basename(PLAN)}.4194303.tmp`, ".other.md.4194303.planlint.tmp"];
  for (const name of [...kept, ...gone]) box.write({ [`plans/${name}`]: "half" });
  box.ok(decide("X-1"));
  assert.equal(fs.readdirSync(box.path("plans")).sort(), [...kept, basename(PLAN)]);
});

scenario("bytes outside the edit, the mode, the group and a symlink all stay", (box) => {
  const saved = `\uFEFF${plan.replace("status: active", "status:   active  # why").replaceAll("\n", "\r\n").trimEnd()}`;
  box.write({ "kept/search.md": saved });
  fs.chmodSync(box.path("kept/search.md"), 0o640);
  const group = process.getuid() === 0 ? 12345 : process.getgroups().at(0);
  fs.chownSync(box.path("kept/search.md"), -1, group);
  fs.mkdirSync(box.path("plans"));
  fs.symlinkSync("../kept/search.md", box.path(PLAN));
  box.ok(`plan-pact set-status ${PLAN} blocked`);
  assert.is(box.read("kept/search.md"), saved.replace("active  #", "blocked  #"));
  assert.is(fs.statSync(box.path(PLAN)).mode & 0o777, 0o640);
  assert.is(fs.statSync(box.path(PLAN)).gid, group);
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
