import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertIsData, trying } from "../../tests/formats.ts";
import { warmScenario } from "../../tests/sandbox.ts";
import pack from "./mod.ts";

const gives = trying(pack, ["expected-text", "forbidden-text", "references"]);
const PLAN = "docs/superpowers/plans/2026-03-02-vat.md";
assertIsData(pack);

gives("a translated plan", {
  [PLAN]: "**Цель:** проверка.\n\n## Задача 1: Схема\n\n- [ ] **Шаг 1**\n\n## Задача 2a\n",
});
gives("an empty plan is one cause", { [PLAN]: "" }, ["warning: The document has no goal or task."]);
gives("with no task, no mention is unknown", { [PLAN]: "## Goal\n\nSee Task 3.\n" }, [
  "warning: The document has no task.",
]);
gives("no-break spaces in a task's heading", {
  [PLAN]: ["### Task 2: ", "###\u00A0Task\u00A02:\u00A0"],
});
gives("a longer fence holds a shorter one", {
  [PLAN]: [/$/, "\n````md\n```\n### Task 1: x\n- [ ] TBD\n```\n````\n"],
});
gives("IDs with letters and parts", {
  [PLAN]: [
    /$/,
    "\n### Task A1: a\n\n### Task 2b: b\n\n#### Task 2.1: c\n\nAfter Task A1 and Task 1-2.\n",
  ],
});
gives("a step that is put off", { [PLAN]: [/$/, "- [ ] TODO: the rest\n\nTBD\n"] }, [
  'warning: "TODO" is not allowed.',
  'warning: "TBD" is not allowed.',
]);

warmScenario("a plan is untracked until a task is ticked, with all of its steps", (box) => {
  const states = () =>
    box.json("status").plans.map(({ state, progress }) => [state, progress.done]);
  const before = box.copy("superpowers").read(PLAN);
  assert.equal(states(), [["untracked", 0]]);
  box.ok(`superpowers tick ${PLAN} 1`);
  assert.equal(box.read(PLAN).match(/\[.\]/g), ["[x]", "[x]", "[ ]"]);
  assert.equal(states(), [["in-progress", 1]]);
  assert.match(box.ok("prior-art form --file src/invoices/form.ts"), "Use it in the form");
  box.ok(["superpowers", "untick", PLAN, "Task 1"]);
  assert.is(box.read(PLAN), before);
});

warmScenario("tick leaves a struck step and a person's sign-off alone", (box) => {
  const steps = "- [ ] Step 1: Test\n- [ ] ~~Step 2: Skip~~\n";
  for (const label of ["---\n\nBefore the release:", "**Sign-off:**"]) {
    box.write({ [PLAN]: `### Task 1: A\n\n${steps}\n${label}\n\n- [ ] Approved by Ana\n` });
    box.ok(`superpowers tick ${PLAN} 1`);
    assert.equal(box.read(PLAN).match(/\[.\]/g), ["[x]", "[ ]", "[ ]"], label);
  }
});

warmScenario("in docs/plans, only a plan with the banner is claimed", (box) => {
  const path = box.ok("new superpowers/plan vat").trim();
  box.write({ "docs/plans/a.md": box.read(path), "docs/plans/b.md": "# Offsite\n" });
  assert.equal(box.checked("--preset superpowers"), ["docs/plans/a.md", path]);
  assert.equal(box.rules(), []);
});

test.run();
