// A task is counted, or it gets a diagnostic that names the cause. It never vanishes.
import { test } from "uvu";
import * as assert from "uvu/assert";
import { warmScenario } from "./sandbox.ts";

/** For each format: the file of tasks, what else its plan needs, and how its tasks are numbered. */
const FORMATS = {
  "spec-kit": {
    path: "specs/001-cart/tasks.md",
    beside: { "specs/001-cart/spec.md": "# Feature Specification: Cart\n" },
    ids: ["T001", "T002"],
  },
  kiro: {
    path: ".kiro/specs/cart/tasks.md",
    beside: { ".kiro/specs/cart/requirements.md": "# Requirements\n" },
    ids: ["1.", "2."],
  },
  openspec: {
    path: "openspec/changes/cart/tasks.md",
    beside: { "openspec/changes/cart/.openspec.yaml": "skip_specs: true\n" },
    ids: ["1.1", "1.2"],
  },
};

const OPEN = ["[!]", "[>]", "[?]", "[-]", "[~]", "[  ]", "[]", "[⏳]", "\\[ \\]"];
const DONE = ["[X]", "[ x]", "[x ]", "[✓]", "[✅]", "\\[x\\]"];
const HIDDEN = {
  "its box stands after its ID": (id) => `- ${id} [ ] Show the total\n`,
  "no space follows its list marker": (id) => `-[ ] ${id} Show the total\n`,
  "it has a terminal's colour codes": (id) => `\u001b[32m- [ ] ${id} Show the total\u001b[0m\n`,
  "it is in a table": (id) => `\n| Done | Task |\n| - | - |\n| [ ] | ${id} Show the total |\n`,
  "it is inside a block of code": (id) => `\n\`\`\`\n- [ ] ${id} Show the total\n\`\`\`\n`,
  "it is inside a block of HTML": (id) => `\n<details>\n- [ ] ${id} Show the total\n</details>\n`,
};

for (const [name, { path, beside, ids }] of Object.entries(FORMATS)) {
  const planWith = (box, second) =>
    box.write({ ...beside, [path]: `- [x] ${ids[0]} Store the cart\n${second}` }).json("status")
      .plans[0];

  warmScenario(`in ${name}, any mark but x is open, unless it plainly means done`, (box) => {
    for (const mark of [...OPEN, ...DONE]) {
      const { progress, finished } = planWith(box, `- ${mark} ${ids[1]} Show the total\n`);
      assert.equal(progress, { done: DONE.includes(mark) ? 2 : 1, total: 2 }, mark);
      if (OPEN.includes(mark)) assert.is(finished, false, mark);
    }
  });

  warmScenario(`in ${name}, a task that is not read keeps the plan from being done`, (box) => {
    for (const [cause, line] of Object.entries(HIDDEN)) {
      const { state, finished, diagnostics } = planWith(box, line(ids[1]));
      const unread = diagnostics.filter(({ rule }) => rule === "planlint/unread-tasks");
      assert.is(unread.length, 1, cause);
      assert.match(unread[0].message, `is not counted, since ${cause}.`);
      assert.equal([state, finished], ["in-progress", false], cause);
    }
  });
}

warmScenario("a task with no box, or in another case, is not lost", (box) => {
  const { path, beside } = FORMATS["spec-kit"];
  box.write({ ...beside, [path]: "- [x] T001 Store\n- T002 Show\n- [ ] t003 Sum\n" });
  assert.equal(box.json("status").plans[0].progress, { done: 1, total: 2 });
  assert.equal(
    box.check().diagnostics.map(({ message }) => message),
    ["T002 is not counted, since it has no box."],
  );
});

warmScenario("colour codes hide no task of a checklist, and no task's heading", (box) => {
  const green = (line) => `\u001b[32m${line}\u001b[0m\n`;
  box.write({
    "PLAN.md": `# Plan\n\n- [x] Store the cart\n${green("- [ ] Show the total")}`,
    "docs/superpowers/plans/2026-03-02-cart.md": `# Cart Implementation Plan\n\n### Task 1: Store\n\n- [x] Step 1: Store it\n\n${green("### Task 2: Show")}`,
  });
  const unread = box.check().diagnostics.filter(({ rule }) => rule === "planlint/unread-tasks");
  assert.equal(unread.map(({ message }) => message).sort(), [
    "Task 2 is not counted, since it has a terminal's colour codes.",
    `The task "Show the total" is not counted, since it has a terminal's colour codes.`,
  ]);
});

warmScenario("nor do they hide a step of an Org plan, or a loop's criterion", (box) => {
  const green = (line) => `\u001b[32m${line}\u001b[0m\n`;
  box.write({
    ".gestalt/cart.org": `* DONE [#A] Cart\n${green("** TODO [#B] Show")}#+begin_example\n${green("PASS")}#+end_example\n`,
    "LOOP_PLAN.md": `## §2 Operation Contract\n\n${green("- AC1: It shows.")}\n\`\`\`\n${green("PASS")}\`\`\`\n`,
    ".planlintrc.yaml": "extends: [org-plan, loop-plan]\n",
  });
  const unread = box.check().diagnostics.filter(({ rule }) => rule === "planlint/unread-tasks");
  assert.equal(unread.map(({ message }) => message).sort(), [
    `The line "** TODO [#B] Show" is not counted, since it has a terminal's colour codes.`,
    `The line "- AC1: It shows." is not counted, since it has a terminal's colour codes.`,
  ]);
});

test.run();
