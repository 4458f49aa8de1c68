import { symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { negotiated, PLAN, plan } from "../../tests/plans.ts";
import { scenario, swap } from "../../tests/sandbox.ts";

scenario("an emoji's shortcode hides no section", (box) => {
  assert.equal(box.write({ [PLAN]: swap(plan, "## Goals", "## :dart: Goals") }).rules(), []);
});

scenario("an open question may be a row or a heading", (box) => {
  for (const shape of ["| Question |\n| - |\n| Which? |", "### Which?\n\nSome detail."]) {
    box.write({ [PLAN]: swap(plan, /- Are discontinued.*/, shape) });
    assert.is(box.json(`plan-pact handoff ${PLAN}`).nextDecision, "Which?");
  }
});

scenario("a return that is logged as a confirmation is pointed out", (box) => {
  box.write({
    [PLAN]: negotiated(["a", 0, "OPEN", "claude"], "codex changed a -> b", "claude confirmed a"),
  });
  assert.match(box.check().diagnostics[0].message, /goes back to "a" in a confirmation/);
});

scenario("archive repairs an encoded link, in a file that has two names", (box) => {
  const file = PLAN.replace("plans", "my plans");
  box.write({
    ".planlintrc.yaml": "settings: { plan-pact: { dir: my plans } }",
    [file]: plan,
    "AGENTS.md": `[plan](${encodeURI(file)})\n`,
  });
  symlinkSync("AGENTS.md", box.path("CLAUDE.md"));
  box.ok(["plan-pact", "archive", file]);
  assert.is(box.read("CLAUDE.md"), "[plan](my%20plans/archive/2026-03-02-search.plan.md)\n");
});

test.run();
