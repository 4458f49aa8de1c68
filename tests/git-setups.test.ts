// The change rules give the same verdict however a repository is set up.
import { rmSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { negotiated, PLAN, plan, withoutGoals } from "./plans.ts";
import { scenario, warmScenario } from "./sandbox.ts";

const RC = ".planlintrc.yaml";
const logged = negotiated(["b", 0, "OPEN", "codex"], "codex changed a -> b (reason: first)");
const APPEND_ONLY = ["plan-pact/log-append-only"];

const SETUPS = {
  "a clean and smudge filter"(box) {
    for (const way of ["clean", "smudge"]) {
      box.git("config", `filter.r.${way}`, "tr A-Za-z N-ZA-Mn-za-m");
    }
    box.write({ ".gitattributes": "*.md filter=r\n", [PLAN]: logged }).commit();
  },
  "assume-unchanged"(box) {
    box.write({ [PLAN]: logged }).commit();
    box.git("update-index", "--assume-unchanged", PLAN);
  },
  "skip-worktree"(box) {
    box.write({ [PLAN]: logged }).commit();
    box.git("update-index", "--skip-worktree", PLAN);
  },
};
for (const [name, setUp] of Object.entries(SETUPS)) {
  warmScenario(`${name} hides no rewritten log, and invents none`, (box) => {
    setUp(box.commit());
    box.ok(`plan-pact decide ${PLAN} X-1 c --by codex --reason later`);
    assert.equal(box.rules("--since HEAD"), []);
    assert.equal(box.edit(PLAN, "first", "better").rules("--since HEAD"), APPEND_ONLY);
  });
}

warmScenario("a plan outside a sparse checkout is judged as Git has it", (box) => {
  box.write({ [RC]: "extends: [plan-pact]", "src/a.ts": "", [PLAN]: logged }).commit();
  box.ok(`plan-pact decide ${PLAN} X-1 c --by codex --reason later`);
  box.commit().git("tag", "legal");
  box.edit(PLAN, "first", "better").commit().git("sparse-checkout", "set", "src");
  assert.not.ok(box.has(PLAN));
  assert.equal(box.rules("--since legal"), APPEND_ONLY);
  box.git("checkout", "legal");
  assert.equal(box.rules("--since HEAD~"), []);
});

warmScenario("--staged reads the baseline and a data config from the index", (box) => {
  const missing = ["plan-pact/required-sections"];
  box.write({ [RC]: "extends: [plan-pact]" }).commit();
  box.write({ [PLAN]: withoutGoals }).git("add", "--all");
  box.ok("check --update-baseline");
  assert.equal(box.rules("--staged"), missing);
  box.write({ [RC]: `{ extends: [plan-pact], rules: { ${missing}: off } }` });
  assert.equal(box.rules("--staged"), missing);
  box.git("add", ".planlint-baseline.json");
  assert.equal(box.rules("--staged"), ["planlint/loosened"]);
});

for (const config of ["extends: [org-plan]", "{ extends: [plan-pact], ignore: [plans/**] }"]) {
  warmScenario(`the plans that "${config}" drops are named`, (box) => {
    box.write({ [RC]: "extends: [plan-pact]", [PLAN]: plan }).commit();
    box.write({ [RC]: config }).git("add", "--all");
    for (const range of ["--since HEAD", "--staged"]) {
      const [{ rule, path, severity, message }, ...rest] = box.check(range).diagnostics;
      assert.equal([rule, path, severity, rest], ["planlint/dropped-plans", RC, "warning", []]);
      assert.match(message, `no longer checks 1 plan: ${PLAN}.`);
    }
  });
}

warmScenario("a change of config that drops no plan is not reported", (box) => {
  box.write({ [RC]: "extends: [plan-pact]", [PLAN]: plan }).commit();
  assert.equal(box.write({ [RC]: "extends: [agent-team]" }).rules("--since HEAD"), []);
  rmSync(box.path(RC));
  assert.equal(box.rules("--since HEAD"), []);
});

warmScenario("a config that is code is never run from history, and a note says so", (box) => {
  const old = `(await import("node:fs")).writeFileSync("ran", ""); export default {};`;
  box.write({ "planlint.config.mjs": old, [PLAN]: plan }).commit();
  box.write({ "planlint.config.mjs": "export default {};" });
  assert.match(box.ended(0, "check --since HEAD").stderr, "planlint.config.mjs has changed.");
  assert.not.ok(box.has("ran"));
});

scenario("the user's settings for paths and logs change no result", (box) => {
  box
    .write({ [PLAN]: logged })
    .commit()
    .git("config", "log.showRoot", "false");
  const env = { GIT_LITERAL_PATHSPECS: "1" };
  assert.ok(box.json("status", { env }).plans[0].updated);
  box.edit(PLAN, "first", "second").git("add", "--all");
  assert.equal(box.rules("--staged", { env }), APPEND_ONLY);
});

warmScenario("status fails where Git refuses the repository", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .write({ ".git/config": "[broken" });
  box.exits(2, "status");
});

test.run();
