// Stop judges what happened since the session started.
import { readdirSync, rmSync, utimesSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "../../../../tests/hook-host.ts";
import { decide, PLAN, plan, withoutGoals } from "../../../../tests/plans.ts";
import { warmScenario } from "../../../../tests/sandbox.ts";

const RECORDS = ".git/planlint/sessions";
const rewrite = (box) => box.edit(PLAN, "no server to run", "cheaper");

/** Gives the function that stops the session. */
function begin(box, { session_id = "one", source = "startup", cwd = "." } = {}) {
  const host = new HookHost(box, { cwd });
  host.send("SessionStart", { session_id, source });
  return (event = "Stop") => host.blocks(event, { session_id });
}

for (const how of [["--message=more"], ["--amend", "--no-edit"]]) {
  warmScenario(`a rewrite is seen after git commit ${how[0]}, and after compaction`, (box) => {
    const stop = begin(
      box
        .write({ [PLAN]: plan })
        .commit()
        .commit(),
    );
    rewrite(box).git("commit", "--all", ...how);
    assert.match(stop(), "log-append-only");
    assert.match(begin(box, { source: "compact" })(), "log-append-only");
    assert.is(begin(box, { source: "resume" })(), "");
  });
}

warmScenario(
  "an uncommitted entry of the user's is guarded, and the user's own errors are not the agent's",
  (box) => {
    box
      .write({ [PLAN]: plan })
      .commit()
      .ok(decide("A-1"));
    const stop = begin(box.edit(PLAN, "## Goals", "## Aims"));
    assert.is(stop(), "");
    box.git("checkout", PLAN);
    assert.match(stop(), "A-1");
  },
);

warmScenario("another branch, and what was pulled, are not the agent's work", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .git("checkout", "-b", "theirs");
  box.env.GIT_COMMITTER_DATE = "2026-01-01T00:00:00Z";
  rewrite(box).commit().git("update-ref", "refs/remotes/origin/main", "HEAD");
  box.git("checkout", "main");
  const stop = begin(box);
  box.git("merge", "origin/main");
  assert.is(stop(), "");
  const later = begin(box);
  box.git("checkout", "-b", "old", "HEAD^");
  assert.is(later(), "");
});

warmScenario("a subagent's worktree is judged from when it started there", (box) => {
  box
    .write({ [PLAN]: plan, ".gitignore": "tree\n" })
    .commit()
    .git("worktree", "add", "tree");
  const host = new HookHost(box, { cwd: "tree" });
  assert.is(host.send("SubagentStart", { session_id: "one" }), undefined);
  box.edit(`tree/${PLAN}`, "no server", "no").git("-C", "tree", "commit", "--all", "--message=x");
  assert.match(host.blocks("SubagentStop", { session_id: "one" }), "log-append-only");
});

warmScenario("outside Git, the record is the only past", (box) => {
  const stop = begin(box.write({ [PLAN]: withoutGoals }));
  assert.is(stop(), "");
  rmSync(box.path(PLAN));
  assert.match(stop(), "The plan was deleted");
});

warmScenario("a damaged record falls back on HEAD, and old ones are cleaned away", (box) => {
  const stop = begin(rewrite(box.write({ [PLAN]: plan }).commit()), { session_id: "../one" });
  const [name] = readdirSync(box.path(RECORDS));
  box.write({ [`${RECORDS}/${name}`]: "{" });
  assert.match(stop(), "log-append-only");
  utimesSync(box.path(`${RECORDS}/${name}`), 0, 0);
  begin(box, { session_id: "two" });
  assert.equal(readdirSync(box.path(RECORDS)), ["two.json"]);
});

warmScenario("a session that began before the first commit answers for what it commits", (box) => {
  const stop = begin((box.git("init"), box));
  box.write({ [PLAN]: plan }).commit();
  assert.is(stop(), "");
  box.edit(PLAN, "## Goals", "## Aims").commit();
  assert.match(stop(), "Goals");
});

test.run();
