import { test } from "uvu";
import * as assert from "uvu/assert";
import { trying } from "../../tests/formats.ts";
import { warmScenario } from "../../tests/sandbox.ts";
import pack from "./mod.ts";

const gives = trying(pack);
const FOLDER = ".kiro/specs/reminders";
const [REQUIREMENTS, TASKS] = ["requirements", "tasks"].map((name) => `${FOLDER}/${name}.md`);
const unknown = (id) => [`error: The task 2 cites ${id}, but this plan has no such requirement.`];

for (const [label, expected] of Object.entries({
  "_需求：2.1、2.4_": unknown("2.4"),
  "_Satisface:_ 2.1–2.3": unknown("2.3"),
  "**Validates: Requirements 2.1-2.2**": unknown("2.2"),
  "_Requirements: 2.1 (the link) and 3.1_": unknown("3.1"),
  "_Requirements: REQ-2.1, R2.9_": unknown("R2.9"),
  "_Requirements: 2.1, 4.2 (from auth spec)_": [],
  "_需求: 2.1_，性能需求：3 秒内，要求：100% 覆盖": [],
  "_Requirements: 2_": [],
  "_Requirements: All_": [],
  "_需求: 所有_": [],
  "_Requirements: 2.1_, on Python 3.11. System Requirements: 8 GB": [],
})) {
  gives(`the citation ${label}`, { [TASKS]: ["_Requirements: 2.1_", label] }, expected);
}
for (const text of [
  "### 1. Late\n\n- 1.1 a\n- 1.2 b\n\n### 2. Pay\n\n- **2.1** c\n",
  "### Requirement 1\n\n1. a\n2. b\n\n**Requirement 2: Pay**\n\nProse.\n",
  "### 需求1\n\n1. a\n2. b\n\n### 需求二：付款\n\n1. c\n",
  "## Bug\n\n1.1 WHEN a\n\n1.2 WHEN b\n2.1 WHEN c\n",
  "### 需求 1：提醒\n\n#### 验收标准\n\n1. a\n1. b\n\n### 要件2\n\n- c\n",
  "## Requisito 1\n\nSólo prosa.\n\n## REQ-2\n\n| AC | Text |\n|-|-|\n| 1 | c |\n\n## 3. Glossary\n",
]) {
  gives(`the requirements ${JSON.stringify(text)}`, { [REQUIREMENTS]: text });
}
gives(
  "a criterion is cited by its place too",
  {
    [REQUIREMENTS]: ["none.", "none.\n2. THE system SHALL log it."],
    [TASKS]: ["Requirements: 1.2_", "Requirements: 1.2, 1.3_"],
  },
  ["warning: Two criteria have the number 1.2."],
);
gives("an empty file is one cause", { [REQUIREMENTS]: "" }, ["error: The file is empty."]);
gives("unreadable requirements are one cause", { [REQUIREMENTS]: "# Notes\n\nTo come.\n" }, [
  "warning: The task 1.1 cites 1.1, but no requirement can be read in requirements.md.",
]);
gives(
  "children need no indentation, and a box may be in progress",
  {
    [TASKS]:
      "- [x] 1. a\n- [x]* 1.1 b\n- [ ]* 1.2 c\n- [ ] 1.2.1 d\n- [-] 1.3 e\n  - [ ] 1 retry is made\n  - _Requirements: 1.1, 2.1_\n",
  },
  ["warning: The task 1 is ticked, but 1.3 is open."],
);
gives(
  "three repeated tasks are one cause",
  { [TASKS]: [/$/, "- [x] 1. a\n- [x] 1.1 b\n- [x] 1.2 c\n"] },
  ["error: The task 1 and the next 2 are defined twice."],
);

warmScenario(
  "optional tasks are no part of the progress, and a parent waits for its parts",
  (box) => {
    const ready = () => box.json(`kiro next ${FOLDER}`).ready.map(({ id }) => id);
    const [plan] = box.copy("kiro").json("status").plans;
    assert.equal(
      [plan.title, plan.state, plan.progress],
      ["reminders", "in-progress", { done: 1, total: 4 }],
    );
    assert.equal(ready(), ["1.2"]);
    box.fails(1, `kiro tick ${TASKS} 1`, /1 still needs 1\.2/);
    for (const id of ["1.2", "1"]) box.ok(`kiro tick ${TASKS} ${id}`);
    assert.equal(ready(), ["2"]);
    box.ok("new kiro/spec fresh");
    assert.equal(box.rules(), []);
  },
);

warmScenario(
  "a task waits for its wave and for what its parent needs, but not for its parent",
  (box) => {
    const tasks = ".kiro/specs/a/tasks.md";
    const readyIn = (text) =>
      box
        .write({ [tasks]: text })
        .json("kiro next .kiro/specs/a")
        .ready.map(({ id }) => id);
    const family = (needs, own) =>
      `- [ ] 1. Store\n- [ ] 2. Show\n  - _Depends: ${needs}_\n  - [ ] 2.1 Sum\n    - ${own}\n`;
    assert.equal(readyIn(family("1", "Add up")), ["1"]);
    assert.equal(readyIn(family("none", "_Depends: 2_")), ["1", "2.1"]);
    assert.equal(readyIn(family("none", "Task 3 has the line _Depends: 1_")), ["1", "2.1"]);
    const waves = {
      waves: [
        { id: 0, tasks: ["2"] },
        { id: 1, tasks: ["1"] },
      ],
    };
    const graph = `## Task Dependency Graph\n\n\`\`\`json\n${JSON.stringify(waves)}\n\`\`\`\n`;
    assert.equal(readyIn(`- [ ] 1. Store\n- [ ] 2. Show\n\n${graph}`), ["2"]);
  },
);

warmScenario("Chinese numerals number requirements", (box) => {
  const headings = ["九", "十", "十二", "二十"].map(
    (number) => `### 需求${number}\n\n1. It SHALL work.\n`,
  );
  box.write({
    ".kiro/specs/a/requirements.md": headings.join("\n"),
    ".kiro/specs/a/tasks.md": "- [ ] 1. Do it\n  - _Requirements: 9.1, 10.1, 12.1, 20.1_\n",
  });
  assert.equal(box.rules(), []);
});

test.run();
