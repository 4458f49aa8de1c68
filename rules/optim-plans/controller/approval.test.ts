import { readdirSync } from "node:fs";
import { runAction } from "planlint";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ASK, Driver } from "../../../tests/optim-run.ts";
import { warmScenario } from "../../../tests/sandbox.ts";

const JUMP = "skip-refinement-execute";
const isApproved = (run) => run.call("status").execution_approved;

warmScenario("approval is bound to the plan that was shown", (box) => {
  const run = new Driver(box).planned();
  run.round();
  const { nonce, manifest } = run.call("prepare-execution");
  assert.equal(
    manifest.items.map(({ id, allowed_paths }) => [id, allowed_paths]),
    [["I1", ["path/to/change"]]],
  );
  box.edit(run.plan, "first piece", "only piece");
  run.refuses(/changed since/, "answer", "--nonce", nonce, "--choice", "approve");

  run.call("prepare-execution");
  assert.not(run.answer("stop").execution_approved);
  box.write({ "m.json": '{ "items": [] }' });
  assert.equal(run.call("prepare-execution", "--manifest", "m.json").manifest, { items: [] });
  run.answer("approve");
  run.refuses(/cannot go from approved/, "prepare-execution");

  box.write({ [run.plan]: box.read(run.plan).replace("[ ]", "[x]").replaceAll("\n", "\r\n") });
  assert.ok(isApproved(run));
  box.edit(run.plan, "only piece", "last piece");
  assert.not(isApproved(run));
});

warmScenario("a jump approves at once, and only the plan that it was chosen for", (box) => {
  const run = new Driver(box).planned();
  run.refine(JUMP);
  const text = box.read(run.plan);
  box.edit(run.plan, "first piece", "other piece");
  assert.not(run.call("prepare-execution", "--dry-run").execution_approved);
  box.write({ [run.plan]: text });
  assert.ok(run.call("prepare-execution").execution_approved);
  box.edit(run.plan, "first piece", "other piece");
  assert.is(run.call("prepare-execution").status, "awaiting_approval");
  assert.equal(box.rules(), []);
});

warmScenario("an agent can neither jump nor approve", async (box) => {
  const { nonce } = new Driver(box).planned().call("ask", "--stage", "refinement-mode");
  for (const choice of [JUMP, "approve"]) {
    const error = await runAction(
      "optim-plans/answer",
      { nonce, choice },
      { cwd: box.root, actor: "agent" },
    ).catch((e) => e);
    assert.match(error.message, "human-only");
  }
});

warmScenario("the gate opens with approval, even where the plan is not staged", (box) => {
  const run = new Driver(box).planned();
  box.write({ "src/a.ts": "" }).git("add", "src");
  assert.equal(box.rules("--staged"), ["optim-plans/write-gate"]);
  run.refine(JUMP);
  run.call("prepare-execution");
  assert.equal(box.rules("--staged"), []);
});

warmScenario("of answers that race for one nonce, one is recorded", async (box) => {
  const run = new Driver(box).start();
  const { nonce } = run.call(...ASK);
  const racers = ["plain", "json", "auto", "plain"].map((choice) =>
    box.start(`optim-plans answer --nonce ${nonce} --choice ${choice}`),
  );
  assert.equal((await Promise.all(racers)).sort(), [0, 1, 1, 1]);
  assert.is(box.read(run.log).split(nonce).length - 1, 2);
});

warmScenario("a torn last line is reported, and then set aside", (box) => {
  const run = new Driver(box).start();
  const [whole, torn] = [box.read(run.log), '{"payload":{"nonce":"ab'];
  box.write({ [run.log]: whole + torn });
  assert.equal(box.rules(), ["optim-plans/state"]);
  assert.match(run.call("status").warnings[0], "torn");
  run.call(...ASK);
  assert.ok(box.read(run.log).startsWith(whole));
  const folder = run.log.replace("events.jsonl", "");
  assert.is(
    box.read(folder + readdirSync(box.path(folder)).find((name) => name.startsWith("torn"))),
    torn,
  );
  assert.equal(box.rules(), []);
});

const DAMAGE = {
  "a line that is no JSON": (box, log) => box.write({ [log]: `oops\n${box.read(log)}` }),
  "a log that is no text": (box, log) => box.write({ [log]: Buffer.from([0xff, 0xfe]) }),
  "a broken run.json": (box, log) => box.write({ [log.replace("events.jsonl", "run.json")]: "{" }),
  "a broken active.json": (box) =>
    box.write({ [box.checked().find((path) => path.endsWith("active.json"))]: "[]" }),
};
for (const [name, damage] of Object.entries(DAMAGE)) {
  warmScenario(`with ${name}, the gate stays shut and aborting works`, (box) => {
    const run = new Driver(box).start();
    damage(box, run.log);
    box.write({ "a.ts": "" }).git("add", "a.ts");
    assert.ok(box.rules("--staged").includes("optim-plans/write-gate"));
    run.refuses(/damaged/, ...ASK);
    run.call("finish", "--outcome", "aborted");
    assert.not(box.rules("--staged").includes("optim-plans/write-gate"));
    assert.match(run.call("init", "--topic", "Export notes").artifact_dir, /export-notes-2$/);
  });
}

warmScenario("the refusal names the broken line of the log", (box) => {
  const run = new Driver(box).start();
  box.write({ [run.log]: box.read(run.log).replace("\n", "\noops\n") });
  run.refuses(/damaged/, ...ASK);
  assert.match(box.exits(1, "optim-plans status"), "broken on line 2.");
});

warmScenario("two worktrees run side by side", (box) => {
  const main = new Driver(box).start();
  box.git("worktree", "add", "side");
  const side = new Driver(box, { cwd: "side" });
  assert.is(side.call("status").status, "none");
  side.start();
  const { nonce } = side.call(...ASK);
  main.refuses(/No open question/, "answer", "--nonce", nonce, "--choice", "plain");
  side.call("finish", "--outcome", "aborted");
  assert.is(main.call("status").status, "planning");

  box.edit(main.log, '"seq":3', '"seq":4');
  assert.equal(box.rules([], { cwd: "side" }), ["optim-plans/state"]);
});

warmScenario("a run is driven from any folder of its worktree", (box) => {
  const run = new Driver(box).planned();
  run.refine(JUMP);
  box.write({ "src/a.ts": "" });
  assert.ok(new Driver(box, { cwd: "src" }).call("prepare-execution").execution_approved);
  assert.ok(isApproved(run));
});

warmScenario("outside Git, the controller says so", (box) => {
  box.fails(2, "optim-plans init --topic a", /not in a Git repository/);
});

test.run();
