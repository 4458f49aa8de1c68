import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PLAN, plan, withoutGoals } from "../../../tests/plans.ts";
import { scenario } from "../../../tests/sandbox.ts";

const HOOK = ".git/hooks/pre-commit";

function commits(box, text, path = PLAN) {
  box.write({ [path]: text }).git("add", path);
  const identity = ["-c", "user.name=a", "-c", "user.email=a@example.com"];
  const args = [...identity, "commit", "--allow-empty", "--message=save"];
  return spawnSync("git", args, { cwd: box.root, env: box.env }).status === 0;
}

scenario("the commit check stops a bad plan, and goes again", (box) => {
  box.commit().ok("hook install git");
  assert.match(box.ok("hook install git"), "already");
  assert.equal([commits(box, withoutGoals), commits(box, plan)], [false, true]);
  box.ok("hook uninstall git");
  assert.not.ok(box.has(HOOK));
});

for (const [kind, own] of Object.entries({
  shell: "#!/usr/bin/env bash\necho ran > mark\nexit 0\n",
  Node: "#!/usr/bin/env node\nrequire('fs').writeFileSync('mark', '');\n",
})) {
  scenario(`a ${kind} hook that is there still runs, and comes back whole`, (box) => {
    box.commit().write({ [HOOK]: own });
    box.fails(1, "hook install git", /not executable/);
    chmodSync(box.path(HOOK), 0o755);
    box.ok("hook install git");
    assert.equal([commits(box, withoutGoals), box.has("mark")], [false, false]);
    assert.equal([commits(box, plan), box.has("mark")], [true, true]);
    box.ok("hook uninstall git");
    assert.is(box.read(HOOK), own);
  });
}

scenario("it follows core.hooksPath, from a subfolder too", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .git("config", "core.hooksPath", "tools/hooks");
  box.ok("hook install git", { cwd: "plans" });
  assert.equal([box.has("tools/hooks/pre-commit"), box.has(HOOK)], [true, false]);
  assert.not.ok(commits(box, withoutGoals));
});

scenario("each package with a config gets a check of its own", (box) => {
  box.write({ "a/.planlintrc.yaml": "", "b/.planlintrc.yaml": "" }).commit();
  for (const cwd of ["a", "b"]) box.ok("hook install git", { cwd });
  assert.match(box.ok("hook install git", { cwd: "a" }), "already");
  assert.not.ok(commits(box, withoutGoals, `a/${PLAN}`));
  box.ok("hook uninstall git", { cwd: "a" });
  assert.equal(
    [commits(box, withoutGoals, `a/${PLAN}`), commits(box, withoutGoals, `b/${PLAN}`)],
    [true, false],
  );
});

scenario("installed from a folder with no config, it checks the whole repository", (box) => {
  box.write({ "src/a.ts": "" }).commit().ok("hook install git", { cwd: "src" });
  assert.not.ok(commits(box, withoutGoals));
});

scenario("in hooks that every repository shares, it checks only this one", (box) => {
  box.git("config", "--global", "core.hooksPath", box.path("hooks"));
  for (const name of ["it's", "other"])
    box.write({ [`${name}/${PLAN}`]: withoutGoals }).git("init", name);
  box.ok("hook install git", { cwd: "it's" });
  const commitIn = (name) => (
    box.git("-C", name, "add", "."),
    box.git("-C", name, "commit", "-m", "save")
  );
  assert.throws(() => commitIn("it's"), /Goals/);
  assert.match(commitIn("other"), "1 file changed");
});

for (const [file, line] of [
  [".husky/pre-commit", /^planlint check --staged/m],
  ["lefthook.yml", "run: planlint check --staged"],
  [".pre-commit-config.yaml", "entry: planlint check --staged"],
]) {
  scenario(`where ${file} is in charge, it gives the lines and writes nothing`, (box) => {
    const before = box
      .write({ [file]: "" })
      .commit()
      .snapshot();
    assert.match(box.ok("hook install git"), line);
    assert.equal(box.snapshot(), before);
  });
}

test.run();
