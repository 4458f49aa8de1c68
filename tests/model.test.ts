// Every pack's plans are read through one model.
import { mkdirSync, renameSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { scenario, warmScenario } from "./sandbox.ts";

/** A rule that reports each task with these of its fields, as JSON. */
const reporting = (
  node,
  fields,
) => `export default { name: "team", rules: { all: { severity: "warn",
  create: ({ report, plan }) => ({ ${node}: (item) => report({ node: item, message: JSON.stringify(${fields}) }) }) } } };`;

function seen(box, config, node, fields) {
  box.write({ "team.mjs": reporting(node, fields), ".planlintrc.yaml": config });
  const own = box.check().diagnostics.filter(({ rule }) => rule === "team/all");
  return own.map(({ message }) => JSON.parse(message));
}

for (const [fixture, pack] of [
  ["agent-team", "org-plan"],
  ...["loop-plan", "optim-plans", "qstack", "spec-kit", "kiro", "openspec", "superpowers"].map(
    (name) => [name, name],
  ),
]) {
  scenario(`in ${pack}, status, evidence and a rule see the same tasks`, (box) => {
    const visited = seen(
      box.copy(fixture),
      `extends: [${pack}]\nplugins: [./team.mjs]`,
      "Task",
      "[item.id, item.done]",
    );
    const plans = box
      .commit()
      .json("status")
      .plans.filter(({ progress }) => progress);
    for (const { tasks, progress } of plans) {
      assert.equal(progress, {
        done: tasks.filter(({ done }) => done).length,
        total: tasks.length,
      });
      for (const { id, done } of tasks)
        assert.ok(
          visited.some((each) => each[0] === id && each[1] === done),
          id,
        );
    }
    const { path, tasks } = plans.find(({ finished }) => !finished);
    box.ok(["evidence", path, tasks.at(-1).id, "--", "true"]);
  });
}

const TASKS = ".kiro/specs/cart/tasks.md";

scenario("an item knows its parent, files, citations, needs and why it was dropped", (box) => {
  box.write({
    ".kiro/specs/cart/requirements.md": "### Requirement 1\n\n1. It SHALL add.\n2. It SHALL sum.\n",
    [TASKS]: `- [ ] 1. Store
  - [x] 1.1 Add \`src/cart.ts\`
    - _Requirements: 1.2_
  - [ ] 1.2 ~~Cache it~~ (not needed)
- [ ] 2. ~~Redis~~ Valkey store
  - _Depends: 1_
`,
  });
  const fields = `[item.id, item.state, item.parent?.id ?? "", ...item.files, ...item.cites.map((c) => c.kind + c.id), ...item.needs.map((n) => "needs" + n.id), item.dropped ?? "", plan.path].filter(Boolean).join(" ")`;
  assert.equal(seen(box, "plugins: [./team.mjs]", "Task", fields), [
    "1 open .kiro/specs/cart",
    "1.1 done 1 src/cart.ts requirement1.2 .kiro/specs/cart",
    "1.2 dropped 1 not needed .kiro/specs/cart",
    "2 open needs1 .kiro/specs/cart",
  ]);
});

scenario("the tasks that a pack's own summary lists are the plan's", (box) => {
  box.write({
    "todo.txt": "ship\n",
    "own.mjs": `export default { name: "own", documents: { list: { files: ["todo.txt"], format: {},
      summarize: (node) => ({ tasks: () => [{ node, id: "A", title: "ship", done: false, files: [] }] }) } } };`,
  });
  assert.equal(seen(box, "plugins: [./own.mjs, ./team.mjs]", "Task", "item.title"), ["ship"]);
  assert.equal(box.json("status").plans[0].progress, { done: 0, total: 1 });
});

warmScenario("archiving an OpenSpec change keeps its count", (box) => {
  const tasks = "- [x] 1.1 Store\n- [~] 1.2 Release\n- [ ] ~~1.3 Tell~~ (later)\n";
  box.write({ "openspec/changes/hold/tasks.md": tasks });
  const progress = () => box.json("status").plans[0].progress;
  assert.equal(progress(), { done: 1, total: 2 });
  mkdirSync(box.path("openspec/changes/archive"));
  renameSync(
    box.path("openspec/changes/hold"),
    box.path("openspec/changes/archive/2026-03-09-hold"),
  );
  assert.equal(progress(), { done: 1, total: 2 });
});

warmScenario("tasks below a fence that is never closed keep a plan from being done", (box) => {
  box.write({
    "specs/001-a/spec.md":
      "# Feature Specification: A\n\n## Open questions\n\n- [x] Redis cache? Yes.\n- ~~Disk cache?~~\n- Shared cache?\n",
    "specs/001-a/tasks.md": "- [x] T001 Store\n\n```\n\n- [ ] T002 Show\n",
  });
  assert.is(box.json("status").plans[0].state, "in-progress");
  const questions = JSON.stringify(box.json("prior-art cache")).match(/\w+ cache\?/g);
  assert.equal([...new Set(questions)], ["Shared cache?"]);
});

scenario(
  "tasks that a pack's code finds wait for their needs, and are not ticked in vain",
  (box) => {
    const read = `() => [{ id: "T1", title: "One", range: [0, 2] }, { id: "T2", title: "Two", range: [3, 5], needs: ["T1"] }]`;
    box.write({
      "team.mjs": `export default { name: "team", documents: { plan: { files: ["work.md"], format: "markdown", items: { task: { id: "T\\\\d", checkbox: true, read: ${read} } } } } };`,
      ".planlintrc.yaml": "plugins: [./team.mjs]\n",
      "work.md": "T1\nT2\n",
    });
    assert.is(box.ok("team next work.md"), "T1  One\n");
    box.fails(1, "team tick work.md T1", /no box/);
  },
);

warmScenario("one ticked step starts a plan", (box) => {
  box.write({ "docs/superpowers/plans/a.md": "### Task 1: Open\n\n- [x] Step 1\n- [ ] Step 2\n" });
  assert.is(box.json("status").plans[0].state, "in-progress");
});

test.run();
