import { execFileSync } from "node:child_process";
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { CLI, scenario, warmScenario } from "../../../tests/sandbox.ts";

const PLAN = ".gestalt/cache.org";
const ID = "first-milestone";
const ACCEPT = ["org-plan", "accept", PLAN, ID];
const next = (box) => box.json(["org-plan", "next-action", PLAN]);
const pass = (box, id = ID) => box.ok(["evidence", PLAN, id, "--", "true"]);
const commit = (box, message) => (box.git("add", "--all"), box.git("commit", "--message", message));

/** The one milestone is DONE, on a branch that had a commit before it started. */
function done(box) {
  box.commit().git("checkout", "-b", "work");
  box.write({ "earlier.ts": "" }).commit().ok("new org-plan/plan cache");
  for (const move of [`${ID} WIP`, "first-step WIP", "first-step DONE", `${ID} DONE`])
    box.ok(`org-plan set ${PLAN} ${move}`);
  return box.write({ "a.ts": "a" });
}

/** Runs a command as printed, in a real shell. */
function shell(box, command) {
  box.write({ ".git/bin/planlint": `#!/bin/sh\nexec node "${CLI}" "$@"\n` });
  chmodSync(box.path(".git/bin/planlint"), 0o755);
  for (const key of ["user.name", "user.email"]) box.git("config", key, "tester");
  const env = { ...box.env, PATH: `${box.path(".git/bin")}:${box.env.PATH}` };
  execFileSync("sh", ["-c", command.replace("MESSAGE", "'feat: cache'")], {
    cwd: box.root,
    env,
    stdio: "pipe",
  });
}

warmScenario("next-action alone leads from a new plan to its end", (box) => {
  box
    .write({ ".planlintrc.yaml": "rules: { planlint/evidence: error }" })
    .commit()
    .ok("new org-plan/plan cache");
  const [actions, rejections, findings] = [[], ["'it *leaks*'"], [1, 0]];
  for (let step = next(box); step.command && actions.length < 40; step = next(box)) {
    actions.push(step.action);
    assert.not.ok(box.json("status").plans[0].finished);
    const reject = /run: (.*) REASON/.exec(step.instruction);
    if (reject && rejections.length > 0) {
      shell(box, `${reject[1]} ${rejections.pop()}`);
      assert.match(next(box).instruction, "was rejected: it *leaks*");
      assert.is(next(box).executor, "l1");
      box.write({ "a.ts": "corrected" });
      continue;
    }
    const open = step.action === "final-review" && findings.shift();
    shell(box, step.command.replace("COMMAND", "true").replace("COUNT", open).replace("COUNT", 0));
    if (step.action === "start" || open) box.write({ "a.ts": actions.join() });
  }
  assert.is(
    actions.join(" "),
    "start start evidence finish evidence finish commit evidence finish commit review evidence final-review evidence commit final-review",
  );
  assert.is(next(box).action, "done");
  assert.ok(box.json("status").plans[0].finished);
  assert.not.match(box.read(PLAN), "Rejected");
  assert.equal(box.rules(), []);
});

const FAULTS = {
  "is not a conventional subject": (box) => commit(box, "Add a cache"),
  "has 2 commits": (box) => (commit(box, "feat: a"), commit(box.write({ "b.ts": "" }), "fix: b")),
  "is a fixup": (box) => (
    commit(box, "feat: a"),
    commit(box.write({ "b.ts": "" }), "fixup! feat: a")
  ),
  "holds the Org plan": (box) => (box.git("add", "--force", PLAN), commit(box, "feat: a")),
  "uncommitted work in a.ts": () => undefined,
  "uncommitted work in b.ts": (box) => (commit(box, "feat: a"), box.write({ "b.ts": "" })),
};
for (const [cause, spoil] of Object.entries(FAULTS)) {
  warmScenario(`accept refuses with "${cause}", and its hint puts that right`, (box) => {
    spoil(done(box));
    box.fails(1, ACCEPT, /no current evidence/);
    pass(box);
    const { stderr } = box.ended(1, ACCEPT);
    assert.match(stderr, cause);
    shell(box, /Run: (.*)/.exec(stderr)[1]);
    box.ok(ACCEPT);
    box.fails(1, ACCEPT, /REVIEWED already/);
  });
}

warmScenario("a rebase does not add the earlier commits to a milestone", (box) => {
  commit(done(box), "feat(cache)!: a");
  box.git("checkout", "main");
  commit(box.write({ "main.ts": "" }), "Other work");
  box.git("rebase", "main", "work");
  pass(box);
  box.ok(ACCEPT);
});

warmScenario(
  "with the rule off, the released steps stay, and an open P1 keeps the plan unfinished",
  (box) => {
    assert.is(next(done(box)).command, `planlint org-plan review ${PLAN} ${ID} REVIEWED`);
    box.fails(1, `org-plan final-review ${PLAN}`, /not every milestone/);
    box.commit().ok(`org-plan review ${PLAN} ${ID} REVIEWED`);
    const isFinished = () => box.json("status").plans[0].finished;
    assert.equal([next(box).action, next(box).command, isFinished()], ["final-review", null, true]);
    box.ok(`org-plan final-review ${PLAN} --p1 2`);
    assert.not.ok(isFinished());
    box.ok(`org-plan final-review ${PLAN}`);
    assert.ok(isFinished());
    box.ok(`org-plan set ${PLAN} ${ID} WIP --force`);
    assert.not.match(box.read(PLAN), "FINAL_REVIEW");
  },
);

scenario("a reason stays one line of text", (box) => {
  done(box).ok(["org-plan", "reject", PLAN, ID, "--reason", "slow\n* DONE [#A] x"]);
  assert.match(box.read(PLAN), "first.\n- Rejected :: slow * DONE [#A] x\n\n** DONE");
  box.fails(1, ["org-plan", "reject", PLAN, ID, "--reason", "again"], /is WIP, and not DONE/);
});

warmScenario("with no noted start, another branch's commits are not the milestone's", (box) => {
  done(box).git("branch", "develop");
  rmSync(box.path(".git/planlint"), { recursive: true });
  commit(box, "feat: a");
  pass(box);
  box.ok(ACCEPT);
  assert.match(box.read(PLAN), /REVIEW_STATUS: +REVIEWED/);
});

warmScenario("a start that a later release has noted is not read", (box) => {
  const first = done(box).git("rev-list", "--max-parents=0", "HEAD").trim();
  box.git("branch", "develop");
  commit(box, "feat: a");
  pass(box);
  const [name] = readdirSync(box.path(".git/planlint/org-plan"));
  const noteAs = (version) => {
    const record = JSON.stringify({ version, started: { [ID]: first } });
    return box.write({ [`.git/planlint/org-plan/${name}`]: record });
  };
  noteAs(1).fails(1, ACCEPT, /has 2 commits/);
  noteAs(2).ok(ACCEPT);
});

test.run();
