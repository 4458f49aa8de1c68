import { test } from "uvu";
import * as assert from "uvu/assert";
import { negotiated, PLAN, plan } from "../../../tests/plans.ts";
import { warmScenario } from "../../../tests/sandbox.ts";

const ARCHIVED = PLAN.replace("plans/", "plans/archive/");
const act = (action, rest, by = "codex", reason = "it fits") => [
  "plan-pact",
  action,
  PLAN,
  ...rest.split(" "),
  "--by",
  by,
  "--reason",
  reason,
];

warmScenario("a decision is disputed at its second flip, and only a human settles it", (box) => {
  box.write({ [PLAN]: plan }).commit();
  for (const choice of ["a", "b", "a"]) box.ok(act("decide", `X-1 ${choice}`));
  box.fails(1, act("decide", "X-1 a"), /already/);
  box.ok(act("decide", "X-1 b"));
  assert.match(box.read(PLAN), "| X-1 | b | 2 | DISPUTED |");
  assert.match(box.ok(`plan-pact handoff ${PLAN}`), "X-1");

  box.fails(1, act("decide", "X-1 c"), /resolve/);
  box.fails(1, `plan-pact archive ${PLAN} --force`, /DISPUTED/);
  box.fails(1, act("resolve", "X-1 a", "claude"), /human/);
  box.ok(act("resolve", "X-1 a", "ana"));
  assert.match(box.read(PLAN), "| X-1 | a | 2 | LOCKED |");
  box.fails(1, act("reopen", "X-1"), /new evidence/);
  box.ok(act("reopen", "X-1", "codex", "new evidence from the beta"));
  assert.equal(box.rules("--since HEAD"), []);
});

warmScenario("a choice is text, whether it was typed in the register or as an argument", (box) => {
  const logged = () => box.read(PLAN).replaceAll("\\", "");
  for (const choice of ["src/**/*.ts", "src/*/*.ts", "__init__.py"]) {
    box.write({ [PLAN]: negotiated([choice, 0, "OPEN", "codex"]) }).ok(act("confirm", "X-1"));
    assert.ok(logged().includes(`confirmed ${choice} (`), choice);
    box.fails(1, act("decide", `X-1 ${choice}`), /already/);
  }
  for (const choice of ["init.py", "__init__.py", "ab", "*a*b"])
    box.ok(act("decide", `X-1 ${choice}`));
  assert.match(logged(), "| X-1 | *a*b | 1 | OPEN |");
  assert.equal(box.rules(), []);
});

warmScenario("archive repairs links in both directions, and waits for uncommitted work", (box) => {
  const other = "plans/2026-03-05-one-import.adr.md";
  box.copy("agent-team").write({ "src/a.ts": "1", ".gitignore": ".gestalt/\n" });
  box.edit(PLAN, "## Goals\n", "## Goals\n\nSee [the code](../src/a.ts).\n");
  box
    .write({ [other]: `${box.read(other)}\nFrom [the plan](2026-03-02-search.plan.md#goals).\n` })
    .commit();
  box.write({ "src/a.ts": "2" }).fails(1, `plan-pact archive ${PLAN}`, /src\/a\.ts/);
  box.ok(`plan-pact archive ${PLAN} --force`);
  assert.match(box.read(ARCHIVED), "(../../src/a.ts)");
  assert.match(box.read(other), "(archive/2026-03-02-search.plan.md#goals)");
  assert.equal(box.rules("--since HEAD"), []);
});

warmScenario("supersede links both plans", (box) => {
  box
    .write({ [PLAN]: plan })
    .commit()
    .ok(`plan-pact supersede ${PLAN} search-again`);
  assert.match(box.read(PLAN), /^status: superseded$[^]*^superseded_by: .*search-again\.plan\.md/m);
  assert.is(box.check("--since HEAD").summary.errors, 0);
  box.fails(1, `plan-pact set-status ${PLAN} active`, /superseded is final/);
});

test.run();
