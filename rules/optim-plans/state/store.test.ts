// A run stays with its worktree, wherever that is moved.
import { cpSync, renameSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Driver } from "../../../tests/optim-run.ts";
import { warmScenario } from "../../../tests/sandbox.ts";

function isGated(box, cwd) {
  box.write({ [`${cwd}/a.ts`]: "" }).git("-C", cwd, "add", "a.ts");
  return box.rules("--staged", { cwd }).includes("optim-plans/write-gate");
}

function repository(box) {
  box.git("init", "-q", "main");
  box.git("-C", "main", "commit", "-q", "--allow-empty", "-m", "Start");
  box.git("-C", "main", "worktree", "add", "-q", "../side");
}

for (const recordsName of [true, false]) {
  const kind = recordsName ? "a run" : "a run that records only its path";
  const start = (box, cwd) => {
    const { run_id } = new Driver(box, { cwd }).call("init", "--topic", "Export");
    const file = `main/.git/optim-plans/runs/${run_id}/run.json`;
    if (!recordsName) box.edit(file, /.*"git_worktree".*\n/, "");
    return run_id;
  };

  warmScenario(`${kind} follows a copied or moved repository, and can be ended there`, (box) => {
    repository(box);
    const id = start(box, "main");
    cpSync(box.path("main"), box.path("copy"), { recursive: true });
    assert.ok(isGated(box, "copy"));
    renameSync(box.path("main"), box.path("moved"));
    box.git("-C", "moved", "worktree", "repair");
    assert.equal([isGated(box, "moved"), isGated(box, "side")], [true, false]);

    const run = new Driver(box, { cwd: "moved" });
    assert.is(run.call("status").run_id, id);
    run.call("finish", "--outcome", "aborted");
    assert.not(isGated(box, "moved"));
    assert.ok(box.has(`moved/.git/optim-plans/runs/${id}/archive/active.json`));
  });

  warmScenario(`${kind} follows a moved linked worktree, and holds up no other`, (box) => {
    repository(box);
    start(box, "side");
    box.git("-C", "main", "worktree", "move", "../side", "../moved");
    assert.equal([isGated(box, "moved"), isGated(box, "main")], [true, false]);
    box.git("-C", "main", "worktree", "remove", "--force", "../moved");
    box.git("-C", "main", "worktree", "add", "-q", "--detach", "../later/side");
    assert.equal([isGated(box, "main"), isGated(box, "later/side")], [false, false]);
  });

  warmScenario(`${kind} is not taken by a worktree that also has its folder`, (box) => {
    repository(box);
    start(box, "main");
    cpSync(box.path("main/docs"), box.path("side/docs"), { recursive: true });
    assert.not(isGated(box, "side"));
  });
}

test.run();
