import { symlinkSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { negotiated, PLAN, plan } from "../../tests/plans.ts";
import { warmScenario, swap } from "../../tests/sandbox.ts";
import { givesGrounds } from "./history.ts";
import { saysEmpty } from "./register.ts";

warmScenario("an emoji's shortcode hides no section", (box) => {
  assert.equal(box.write({ [PLAN]: swap(plan, "## Goals", "## :dart: Goals") }).rules(), []);
});

warmScenario("an open question may be a row or a heading", (box) => {
  for (const shape of ["| Question |\n| - |\n| Which? |", "### Which?\n\nSome detail."]) {
    box.write({ [PLAN]: swap(plan, /- Are discontinued.*/, shape) });
    assert.is(box.json(`plan-pact handoff ${PLAN}`).nextDecision, "Which?");
  }
});

warmScenario("only a bare None, a tick or a strike closes a question", (box) => {
  const next = (questions) => {
    box.write({ [PLAN]: swap(plan, /- Are discontinued.*/, questions) });
    return box.json(`plan-pact handoff ${PLAN}`).nextDecision;
  };
  assert.is(next("- None of the vendors fits"), "None of the vendors fits");
  assert.is(next("- ~~Redis~~ Valkey?"), "Redis Valkey?");
  assert.is(next("- ~~Redis~~ Valkey? Ask Ana."), "Redis Valkey? Ask Ana.");
  assert.is(next("Which one?\n\n- Redis\n- Valkey"), "Which one?");
  assert.is(next("- None so far.\n- [x] Who?\n- ~~When?~~ In May."), "None");
});

warmScenario("nested criteria count as progress, and boxes in code do not", (box) => {
  const criteria = "- [x] Strip `<!--`\n  - [ ] In titles\n\n```\n- [ ] Sample\n```\n\n";
  box.write({ [PLAN]: swap(plan, /(?<=## Acceptance Criteria\n\n)[^#]*/, criteria) });
  assert.equal(box.json("status").plans[0].progress, { done: 1, total: 2 });
});

warmScenario("the unticked steps of a plan in force are live work", (box) => {
  const steps = "- [x] Fix `a/done.ts`\n- [ ] Pay\n  - in `a/pay.ts`\n\n";
  const text = swap(plan, /(?<=## Implementation Plan\n\n)[^#]*/, steps);
  const work = (status) => {
    box.write({ [PLAN]: text.replace("status: active", `status: ${status}`) });
    const { findings } = box.json("prior-art refunds --file a/pay.ts --file a/done.ts --only 4");
    return findings[0].items.map((item) => item.text);
  };
  for (const status of ["active", "blocked"])
    assert.match(work(status).join("\n"), /^.*in a\/pay.ts.*$/);
  for (const status of ["draft", "complete"]) assert.equal(work(status), []);
});

warmScenario("a return that is logged as a confirmation is pointed out", (box) => {
  box.write({
    [PLAN]: negotiated(["a", 0, "OPEN", "claude"], "codex changed a -> b", "claude confirmed a"),
  });
  assert.match(box.check().diagnostics[0].message, /goes back to "a" in a confirmation/);
});

warmScenario("archive repairs an encoded link, in a file that has two names", (box) => {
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

test("grounds that are denied are no grounds", () => {
  for (const reason of [
    "no new evidence or changed requirements",
    "without any new evidence",
    "it isn't new evidence",
  ])
    assert.not(givesGrounds(reason), reason);
  for (const reason of [
    "New evidence: it does not scale",
    "no new evidence, but changed requirements",
  ])
    assert.ok(givesGrounds(reason), reason);
});

test("a sentence that starts with None is no placeholder", () => {
  assert.ok(saysEmpty("No decisions have been made yet."));
  assert.not(saysEmpty("None of the tabs were recorded"));
});

warmScenario("the word question in prose is no tag", (box) => {
  const isTagged = (findings) => {
    box.write({
      "plans/2026-03-02-search.critique.md": `# Critique\n\n## Findings\n\n${findings}\n`,
    });
    return !box.check().diagnostics.some(({ message }) => message.endsWith("has no tag."));
  };
  assert.not(isTagged("1. It skips the question of caching."));
  assert.ok(isTagged("1. [question] Is it cached?"));
  assert.ok(isTagged("### Questions\n\n1. Is it cached?"));
});

warmScenario("a handoff block below the log is no part of it", (box) => {
  const block =
    "\n---\n\n- Active Plan: /a/b.plan.md\n- Status: active\n- Next Decision Needed: none\n";
  const logged = negotiated(["b", 0, "OPEN", "codex"], "codex changed a -> b");
  box.write({ [PLAN]: logged + block }).commit();
  box.ok(`plan-pact decide ${PLAN} X-1 c --by codex --reason later`);
  assert.equal(box.rules("--since HEAD"), []);
  assert.ok(box.read(PLAN).endsWith(`(reason: later)\n${block}`));
});

test.run();
