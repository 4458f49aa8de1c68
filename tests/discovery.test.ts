import { symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORG, org, PLAN, plan } from "./plans.ts";
import { warmScenario } from "./sandbox.ts";

warmScenario("what Git ignores is skipped, except a pack's own folder", (box) => {
  box.write({
    ".gitignore": "build/\n.gestalt/\nplans/\ndocs/*.org\n",
    [`build/${PLAN}`]: plan,
    [`node_modules/x/${PLAN}`]: plan,
    [`history/${PLAN}`]: plan,
    "docs/old.org": org,
    "docs/kept.txt": "",
    "plans/README.md": "# Plans\n",
    ".gestalt/.#search.org": "",
    [PLAN]: plan,
    [ORG]: org,
  });
  assert.equal(box.commit().checked("--preset agent-team"), [ORG, PLAN]);
});

warmScenario("a nested worktree is skipped, and a nested repository has its own ignores", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .git("worktree", "add", "trees/a");
  box
    .write({ "lib/.gitignore": "tmp/\n", "lib/tmp/a.org": org, "lib/b.org": org })
    .git("init", "lib");
  assert.equal(box.checked(), ["lib/b.org", PLAN]);
  assert.equal(box.checked([], { cwd: "trees/a" }), [PLAN]);
});

warmScenario("a symlinked plans folder is read once, by either name, and a loop ends", (box) => {
  box.write({ [`docs/${PLAN}`]: plan });
  symlinkSync("docs/plans", box.path("plans"));
  symlinkSync(".", box.path("docs/plans/loop"));
  symlinkSync("../..", box.path("docs/plans/up"));
  for (const args of [[], [`docs/${PLAN}`], ["docs/plans"]]) {
    assert.equal([box.checked(args), box.rules(args)], [[PLAN], []]);
  }
});

warmScenario(
  "with no config, plans are in place when seen from inside their folder or beside it",
  (box) => {
    box.copy("agent-team").write({ "src/a.txt": "" }).git("init");
    box.git("clean", "-f", ".planlintrc.yaml");
    assert.equal(box.rules([], { cwd: "plans" }), []);
    assert.equal(box.rules([`../${PLAN}`], { cwd: "src" }), []);
  },
);

warmScenario("each package of a monorepo follows its own protocol", (box) => {
  for (const [folder, preset] of [
    ["ä b", "plan-pact"],
    ["c", "org-plan"],
  ]) {
    box.write({
      [`${folder}/.planlintrc.yaml`]: `extends: ${preset}`,
      [`${folder}/${PLAN}`]: plan,
      [`${folder}/${ORG}`]: org,
    });
  }
  assert.equal([box.checked(), box.rules()], [[`c/${ORG}`, `ä b/${PLAN}`], []]);
});

warmScenario("a lookalike is skipped under auto, and claimed by name", (box) => {
  box.write({ [PLAN]: plan, "plans/todo.md": "# To do\n" });
  assert.match(box.check().skipped[0].reason, "--preset plan-pact");
  assert.ok(box.rules("--preset plan-pact").includes("plan-pact/filename"));
  box.fails(2, "check plans/todo.md", /No pack claims plans\/todo\.md/);
  assert.equal(box.checked(["--allow-unmatched", "plans/todo.md", PLAN]), [PLAN]);
});

warmScenario("an ignored file is skipped even when it is named", (box) => {
  box.write({ ".planlintrc.yaml": "ignore: [plans]", [PLAN]: "broken" });
  assert.equal([box.checked(), box.check([PLAN]).skipped.length], [[], 1]);
});

test.run();
