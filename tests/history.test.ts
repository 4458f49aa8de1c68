// The checks that need the commits of a range, and not only its ends.
import { rmSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { all, collide, verdicts } from "./branches.ts";
import { SPEC } from "./feature.ts";
import { HookHost } from "./hook-host.ts";
import { decide, ORG, org, PLAN, plan } from "./plans.ts";
import { scenario, warmScenario } from "./sandbox.ts";

const NEEDS_REVIEW = /cannot become accepted until a commit has it as in-review/;
const set = (state) => ["feature", "set-status", SPEC, state];
function reviewed(box, states = "in-review") {
  return box
    .copy("blocks")
    .edit("feature.yaml", "initial: draft", `initial: draft\n      committed: [${states}]`);
}

scenario("a committed state is not left until a commit has it, by any route", (box) => {
  reviewed(box).commit().git("checkout", "-b", "side");
  box.ok(set("in-review"));
  box.fails(1, set("accepted"), NEEDS_REVIEW);
  const host = new HookHost(box);
  const accepted = box.read(SPEC).replace("In Review", "Accepted");
  host.denies(host.save(SPEC, accepted), NEEDS_REVIEW);
  assert.equal(verdicts(box.write({ [SPEC]: accepted })), all(false));

  box.git("reset", "--hard", "main");
  box.ok(set("in-review"));
  box.commit().ok(set("accepted"));
  assert.equal(verdicts(box), all(true));

  box.git("checkout", "main");
  box.git("merge", "--no-ff", "--no-commit", "side");
  box.ok("check --staged");
  box.git("merge", "--abort");
  box.git("merge", "--squash", "side");
  assert.match(box.exits(1, "check --staged"), NEEDS_REVIEW);
});

warmScenario(
  "outside Git it says that it cannot tell, and an unknown state is a config error",
  (box) => {
    reviewed(box).ok(set("in-review"));
    box.ok(set("accepted"));
    reviewed(box, "review").fails(2, "check", /committed" has "review", which is not a state/);
  },
);

warmScenario("an Org plan that entered history is caught once, wherever it is now", (box) => {
  box.write({ "src/search/schema.sql": "" }).commit().git("checkout", "-b", "side");
  box.write({ [ORG]: org }).commit();
  const commit = box.git("rev-parse", "--short=10", "HEAD").trim();
  box.write({ [ORG]: `${org}\n` }).commit();
  const messages = () => box.check("--since main").diagnostics.map(({ message }) => message);
  assert.equal(messages(), ["The plan is staged or committed in Git."]);

  const inHistory = [`The plan is in the commit ${commit}, though Git no longer tracks it.`];
  box.write({ ".gitignore": ".gestalt\n" }).git("rm", "--cached", ORG);
  box.commit();
  assert.equal(messages(), inHistory);
  rmSync(box.path(ORG));
  box.write({ ".planlintrc.yaml": "extends: [org-plan]" });
  assert.equal(messages(), inHistory);
  assert.equal(box.rules("--since HEAD"), []);
});

scenario("a range takes the same Git processes, however many commits and merges it has", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .git("tag", "start");
  const processesAfter = (round) => {
    collide(
      box,
      () => box.ok(decide(`A-${round}`)),
      () => box.ok(decide(`B-${round}`)),
    );
    box.ok("merge");
    box.commit().git("checkout", "-B", "main");
    box.ok("check --since start", { env: { GIT_TRACE: box.path(`.git/trace-${round}`) } });
    return box.read(`.git/trace-${round}`).match(/built-in: git/g).length;
  };
  const [first, ...later] = [1, 2, 3].map(processesAfter);
  assert.equal(later, [first, first]);
});

test.run();
