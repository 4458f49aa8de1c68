import { readFileSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { trying } from "../../tests/formats.ts";
import { warmScenario } from "../../tests/sandbox.ts";
import pack from "./mod.ts";

const gives = trying(pack);
const LIST = "# List\n\n- [x] One\n- [~] Two\n";

gives("there is no rule of form", {
  "PLAN.md": "- [ ] T1 Same\n- [ ] T1 Same\n\n```\n- [ ] Never closed\n",
});

test("the pack is at most 40 lines of YAML", () => {
  assert.ok(readFileSync(new URL("pack.yaml", import.meta.url), "utf8").split("\n").length <= 41);
});

warmScenario("it claims lists with a box, and leaves the rest alone in silence", (box) => {
  const claimed = [
    "PLAN.md",
    "conductor/tracks/a/plan.md",
    "docs/exec-plans/active/email-templates-v2.md",
  ];
  const others = [
    "README.md",
    "index.md",
    "plan-template.md",
    "templates/a.md",
    "tech-debt-tracker.md",
  ].map((name) => `docs/exec-plans/${name}`);
  box.write(Object.fromEntries([...claimed, ...others, "sub/PLAN.md"].map((path) => [path, LIST])));
  const { files, skipped } = box
    .write({ "task_plan.md": "# No box\n\n- [a link](a.md)\n" })
    .check();
  assert.equal([files.map(({ path }) => path), skipped], [claimed, []]);
  assert.equal(box.json("status").plans[0].progress, { done: 1, total: 2 });
});

warmScenario("a setting names more files, and any other pack comes first", (box) => {
  const own =
    "plugins: [{ name: own, documents: { plan: { files: [PLAN.md], format: markdown } } }]";
  box.write({ "PLAN.md": LIST, "TODO.md": LIST, "docs/superpowers/plans/a.md": LIST });
  box.write({
    ".planlintrc.yaml": `extends: [all, checklist]\nsettings: { checklist: { files: [TODO.md, "docs/**/*.md"] } }\n${own}`,
  });
  const { files, diagnostics } = box.check();
  assert.equal(
    [files.map(({ pack }) => pack), diagnostics],
    [["own", "checklist", "superpowers"], []],
  );
});

warmScenario("a box is ticked and dropped by its words or its place", (box) => {
  box.copy("checklist").ok(["checklist", "tick", "PLAN.md", "lower the time to live"]);
  box.ok(["checklist", "drop", "PLAN.md", "box-2", "--reason", "the host does it"]);
  assert.match(
    box.read("PLAN.md"),
    "~~Point the domain at it~~ Dropped: the host does it\n  - [x] Lower",
  );
  assert.is(box.ok("checklist next PLAN.md"), "box-4  Write the runbook in docs/runbook.md\n");
});

test.run();
