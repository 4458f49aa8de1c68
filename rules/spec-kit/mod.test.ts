import { test } from "uvu";
import * as assert from "uvu/assert";
import { assertIsData, trying } from "../../tests/formats.ts";
import { warmScenario } from "../../tests/sandbox.ts";
import pack from "./mod.ts";

const gives = trying(pack);
const [SPEC, PLAN, TASKS] = ["spec", "plan", "tasks"].map((name) => `specs/001-export/${name}.md`);
assertIsData(pack);

gives("a table, a list and an assumption repeat an ID", {
  [SPEC]: [
    "## Success",
    "| ID | Story |\n|-|-|\n| FR-001 | 1 |\n\n## Order\n\n1. FR-002\n\n## Success",
  ],
});
gives(
  "a repeat in the same list",
  { [SPEC]: ["## Success", "- **FR-002**: Again.\n\n## Success"] },
  ["error: FR-002 is defined twice."],
);
gives("IDs with suffixes are their own", {
  [SPEC]: ["## Success", "- FR-003-A: a\n- FR-003-004: b\n- FR-003b: c\n- FR-A01: d\n\n## Success"],
  [TASKS]: ["(FR-001)", "(FR-003-A, FR-003-004, FR-A01, FR-002c, FR-001-FR-003)"],
});
gives("another feature's IDs", {
  [TASKS]: ["(FR-001)", "(003 FR-020, 003-FR-021, spec 002's US7, 004-billing FR-022)"],
});
gives("an ID after another is this feature's", { [TASKS]: ["(FR-001)", "FR-001 FR-020"] }, [
  "error: T001 cites FR-020, but this plan has no such requirement.",
]);
gives("the legend and plain bullets are no tasks", {
  [TASKS]: [
    "## Phase 2",
    "- [P]: parallel, e.g. US3\n- T001 goes first, and blocks T025\n\n## Phase 2",
  ],
});
gives("task IDs vary", {
  [TASKS]: [
    "- [ ] T004",
    "- [X] **T-030** [DONE] a\n- [ ] T002b b\n- [ ] D1 c, depends on T17\n- [ ] T004",
  ],
});
gives("success criteria in a file of their own", {
  [SPEC]: [/## Success[^]*/, ""],
  "specs/001-export/success-criteria.md": "### SC-001\n",
});
gives("a Chinese spec", {
  [SPEC]:
    "# 导出\n\n### 用户故事 1 - 保存\n\n### 用户故事2：全年\n\n## 需求\n\n- **FR-001**：保存\n- FR-002：币种\n\n**FR-003**：后台\n**SC-001**：五秒\n",
});
gives("a spec with no story", { [SPEC]: [/### User Story/g, "### Case"] }, [
  "warning: T001 cites US1, but no story can be read in spec.md.",
]);
for (const words of [
  "spec-005's FR-023 / SC-012",
  "003 FR-021, FR-022",
  "FR-017 of spec 003; FR-020 (feature 003)",
  "FR-009 was removed",
  "depends on T045 from spec 003",
  "不依赖 T004",
  "[US0]",
]) {
  gives(`${words} is no fault`, { [TASKS]: ["(FR-002)", words] });
}
gives(
  "a number before an ID hides nothing",
  { [TASKS]: ["(FR-001)", "Return 404 (FR-099) in the spec"] },
  ["error: T001 cites FR-099, but this plan has no such requirement."],
);
gives("a recap and a sub-step define no task", {
  [TASKS]: [/$/, "  - [ ] T004 tests pass\n\n## Definition of Done\n\n- [ ] T001 passes in CI\n"],
});
gives("tasks in a batch, or with another box, can be depended on", {
  [TASKS]: [
    /$/,
    "- [x] T005-T007 a\n- [!] T008 b\n- [ ] T009 depends on T006, T008–T009, T010 can start\n- [ ] T010 depends on T009\n",
  ],
});
gives("a requirement in an odd form can be cited", {
  [SPEC]: ["## Success", "- **[P1] FR-005**: a\n- FR-006/FR-007: b\n\n## Success"],
  [TASKS]: ["(FR-001)", "(FR-005, FR-007)"],
});
gives("an empty plan", { [PLAN]: "" });
gives("talk about markers", {
  [PLAN]: "- No [NEEDS CLARIFICATION] markers remain.\n- All NEEDS CLARIFICATION are settled.\n",
});
gives(
  "a template that was never filled in",
  { [PLAN]: "# Plan: [FEATURE]\n\n[###-feature-name]\n\n**Testing**: NEEDS CLARIFICATION\n" },
  [
    'warning: "[FEATURE]" is not allowed in a plan that is in-progress.',
    'warning: "NEEDS CLARIFICATION" is not allowed in a plan that is in-progress.',
  ],
);

warmScenario("new uses the repository's own template, and its folder", (box) => {
  box.write({
    ".specify/templates/spec-template.md": "# [FEATURE NAME]\n\n`[###-feature-name]` {{kept}}\n",
    ".specify/specs/013a-old/spec.md": "# Old\n",
  });
  const path = box.ok(["new", "spec-kit/spec", "pay", "--title", "Pay $& <b>"]).trim();
  assert.is(path, ".specify/specs/014-pay/spec.md");
  assert.is(box.read(path), "# Pay $& \\<b>\n\n`014-pay` {{kept}}\n");
});

warmScenario("a feature is told from other specs by any of its files, or by .specify", (box) => {
  box.write({
    "specs/001-a/spec.md": "# 规格\n",
    "specs/001-a/tasks.md": "- [ ] T001 [US1] a\n",
    "specs/002-b/spec.md": "# Notes\n",
  });
  assert.equal(box.checked(), ["specs/001-a/spec.md", "specs/001-a/tasks.md"]);
  assert.is(box.write({ ".specify/feature.json": "{}" }).checked().length, 3);
});

warmScenario("an open task that repeats an ID keeps the plan open, under a baseline too", (box) => {
  const ticked = box.copy("spec-kit").read(TASKS).replaceAll("[ ]", "[x]");
  box.write({ [TASKS]: `${ticked}- [ ] T001 Write the manual\n` }).ok("check --update-baseline");
  assert.is(box.json("status").plans[0].state, "in-progress");
  assert.match(box.ok(`spec-kit next ${TASKS}`), "T001 is defined twice");
});

warmScenario("new follows the project's numbers, template and line ends", (box) => {
  const old = "# Feature Specification: A\r\n";
  box.write({
    "specs/001-a/spec.md": old,
    "specs/archive/004-b/spec.md": old,
    ".specify/feature.json": '{ "feature_directory": "specs/001-a" }\n',
    ".specify/templates/overrides/spec-template.md": "# Feature Specification: [FEATURE NAME]\n",
  });
  assert.is(box.ok("new spec-kit/spec cart"), "specs/005-cart/spec.md\n");
  assert.is(box.read("specs/005-cart/spec.md"), "# Feature Specification: Cart\r\n");
  assert.is(box.read(".specify/feature.json"), '{ "feature_directory": "specs/005-cart" }\n');
  box.write({ ".specify/init-options.json": '{ "branch_numbering": "timestamp" }' });
  assert.match(box.ok("new spec-kit/spec pay --date 2026-03-02"), /^specs\/20260302-\d{6}-pay\//);
});

gives("an ID with a placeholder cites nothing", {
  "specs/001-export/tasks.md": [/$/, "\nName new ones FR-020a-xxx.\n"],
});

test.run();
