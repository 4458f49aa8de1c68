// `planlint trace`, `rename` and `adr renumber`.
import { spawnSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import {
  needs,
  NEEDS,
  spec,
  SPEC,
  steps,
  STEPS,
  tasks,
  TASKS,
  ticked,
  underWay,
} from "./library.ts";
import { scenario, swap, warmScenario } from "./sandbox.ts";

const PLAN = "specs/001-rooms";
const testsOf = (box, plan = PLAN, flags = []) =>
  Object.fromEntries(
    box
      .json(["trace", plan, ...flags])
      .requirements.flatMap(({ id, tests }) =>
        tests.length > 0
          ? [[id, tests.map(({ path, line, result }) => `${path}:${line} ${result ?? ""}`.trim())]]
          : [],
      ),
  );

warmScenario("an ID is found as each language spells it, and only in tests", (box) => {
  underWay(box).write({
    "tests/test_a.py":
      "def test_fr_001_holds():\n    pass\n# FR-0010, NFR-001 and 1fr 2fr are others\n",
    "a_test.go": "func TestFR002Overlap(t *testing.T) {}\n",
    "src/lib.rs": "// FR-001\n#[cfg(test)]\n// FR-002/003\n",
    "src/rooms/store.ts": "// FR-001\n",
    "tests/notes.md": "FR-001\n",
  });
  assert.equal(testsOf(box), {
    "FR-001": ["tests/test_a.py:1"],
    "FR-002": ["a_test.go:1", "src/lib.rs:3"],
    "FR-003": ["src/lib.rs:3"],
  });
});

warmScenario(
  "an ID that two plans have counts only where something ties the file to one",
  (box) => {
    const other = {
      "specs/002-halls/spec.md": spec,
      "specs/002-halls/tasks.md": "- [ ] T001 [US1] Build halls\n",
    };
    underWay(box, {
      ...other,
      "tests/overlap.test.ts": "// FR-002\n",
      "tests/loose.test.ts": "// FR-001\n",
    });
    box
      .write({ "tests/with-tick.test.ts": "// FR-001\n", [TASKS]: ticked(tasks, "T002") })
      .commit();
    box.write({
      "tests/both.test.ts": "// Feature: 001-rooms\n// FR-003\n\n\n\n\n// specs/002-halls FR-003\n",
    });
    assert.equal(testsOf(box), {
      "FR-001": ["tests/with-tick.test.ts:1"],
      "FR-002": ["tests/overlap.test.ts:1"],
      "FR-003": ["tests/both.test.ts:2"],
    });
    // The other plan adds to a file that the first one's task names.
    box
      .commit()
      .write({ "tests/overlap.test.ts": "// FR-002\n// FR-001\n" })
      .edit("specs/002-halls/tasks.md", "[ ]", "[x]")
      .commit();
    assert.equal(testsOf(box, "specs/002-halls"), {
      "FR-001": ["tests/overlap.test.ts:2"],
      "FR-003": ["tests/both.test.ts:7"],
    });
    assert.equal(testsOf(box)["FR-001"], ["tests/with-tick.test.ts:1"]);
  },
);

warmScenario("Kiro's criteria are traced, and a bare number is no citation", (box) => {
  underWay(box).write({
    "keys.spec.ts": "// **Validates: Requirements 1.2, 1.3**\nexpect(rate).toBe(1.1);\n",
  });
  const { requirements } = box.json(["trace", NEEDS]);
  assert.equal(
    requirements.map(({ id, tasks, tests }) => [id, tasks[0].id, tests.length]),
    [
      ["1.1", "1.1", 0],
      ["1.2", "1.2", 1],
      ["1.3", "1.2", 1],
    ],
  );
  box.fails(2, "trace .", /several plans/);
});

warmScenario("a task that cites a whole requirement serves each of its criteria", (box) => {
  underWay(box, { [STEPS]: "- [ ] 1. Manage keys\n  - _Requirements: 1_\n" });
  assert.equal(
    box.json(["trace", NEEDS]).requirements.map(({ tasks }) => tasks.length),
    [1, 1, 1],
  );
});

const SUITE = `import { describe, it, test } from "node:test";

// FR-001
test("holds the \\"room\\"", () => {});

describe("FR-002 overlaps", () => {
  it("passes", () => {});
  it("fails", () => { throw new Error("\\u001b[31mno"); });
});

test("mails", { skip: true }, () => {
  // FR-003
});
`;

scenario(
  "a real run of node:test gives each citation its result, in trace and in review",
  (box) => {
    underWay(box).write({
      "tests/rooms.test.mjs": SUITE,
      [TASKS]: ticked(tasks, "T003"),
      "src/rooms/mail.ts": "",
    });
    const flags = [
      "--test",
      "--test-reporter=junit",
      "--test-reporter-destination=run.xml",
      "tests/rooms.test.mjs",
    ];
    spawnSync(process.execPath, flags, { cwd: box.root, env: box.env });
    box.write({
      "tests/rooms.test.mjs": `${SUITE}\n// FR-001\ntest("is newer than the run", () => {});\n`,
    });
    assert.equal(testsOf(box, PLAN, ["--junit", "run.xml"]), {
      "FR-001": ["tests/rooms.test.mjs:3 passed", "tests/rooms.test.mjs:15"],
      "FR-002": ["tests/rooms.test.mjs:6 failed"],
      "FR-003": ["tests/rooms.test.mjs:12 skipped"],
    });
    box.ok(["trace", PLAN, "--strict"]);
    assert.match(
      box.exits(1, ["trace", PLAN, "--strict", "--junit", "run.xml"]),
      "no passing test: FR-001 and FR-003.",
    );
    assert.match(
      box.ok("review --since main --junit run.xml"),
      /no passing test\n {2}FR-003 .*:12 \(skipped\)\n\n/,
    );
    box
      .write({ "run.xml": "<html/>" })
      .fails(2, ["trace", PLAN, "--junit", "run.xml"], /not a JUnit report/);
  },
);

warmScenario(
  "rename follows prose and dependencies, and leaves code and other plans' IDs",
  (box) => {
    const notes = "\nSee FR-002 and FR-001/002, but not FR-002 of spec 009.\n\n```\nFR-002\n```\n";
    underWay(box, { [TASKS]: `${tasks}- [ ] T005 [US1] Ship, depends on T002\n${notes}` });
    box.ok(["spec-kit", "rename", SPEC, "fr-2", "FR-012"]);
    box.ok(["spec-kit", "rename", PLAN, "T002", "T020"]);
    const renamed = tasks.replaceAll("FR-002", "FR-012").replace("T002", "T020");
    assert.is(
      box.read(TASKS),
      `${renamed}- [ ] T005 [US1] Ship, depends on T020\n${swap(notes, "FR-002 and FR-001/002", "FR-012 and FR-001/012")}`,
    );
    assert.is(box.read(SPEC), swap(spec, "FR-002", "FR-012"));
    box.fails(2, ["spec-kit", "rename", SPEC, "FR-001", "T9"], /not the ID of a requirement/);
  },
);

scenario("a test that is named in a loop has its own result, and a TODO is no test", (box) => {
  const suite = `import { test } from "node:test";
// TODO: FR-003
for (const hour of [1, 2]) test(\`FR-001 holds hour \${hour}\`, () => { if (hour > 1) throw new Error(); });
test("passes", () => {});
test(String(2), () => {
  // FR-002
});
`;
  underWay(box).write({ "tests/a.test.mjs": suite });
  const run = spawnSync(process.execPath, ["--test", "--test-reporter=junit", "tests/a.test.mjs"], {
    cwd: box.root,
    env: box.env,
  });
  assert.equal(testsOf(box.write({ "run.xml": run.stdout }), PLAN, ["--junit", "run.xml"]), {
    "FR-001": ["tests/a.test.mjs:3 failed"],
    "FR-002": ["tests/a.test.mjs:6"],
  });
  box.edit(TASKS, " (FR-001)", "");
  assert.match(box.ok(["trace", PLAN, "--junit", "run.xml"]), /With a failed test.*: FR-001\./);
});

warmScenario("rename reaches a plan's notes, and a design's prose", (box) => {
  const [NOTES, DESIGN] = [`${PLAN}/checklists/ux.md`, ".kiro/specs/keys/design.md"];
  const design =
    "**Validates: Requirements 1.1, 1.2**\n\nRequirement 1.3 takes 1.2 s in version 1.\n";
  underWay(box, { [NOTES]: "- [ ] Is it clear? [Spec §FR-002]\r\n", [DESIGN]: design });
  box.ok(["spec-kit", "rename", SPEC, "FR-002", "FR-012"]);
  assert.is(box.read(NOTES), "- [ ] Is it clear? [Spec §FR-012]\r\n");
  box.fails(1, "kiro rename .kiro/specs/keys 1 4", /both a requirement and a task/);
  box.ok(["kiro", "rename", NEEDS, "1", "4"]);
  assert.is(
    box.read(DESIGN),
    "**Validates: Requirements 4.1, 4.2**\n\nRequirement 4.3 takes 1.2 s in version 1.\n",
  );
});

warmScenario("rename refuses an ID inside a range", (box) => {
  underWay(box)
    .edit(TASKS, "(FR-001)", "(FR-001–FR-003)")
    .fails(1, ["spec-kit", "rename", SPEC, "FR-002", "FR-009"], /part of a range/);
});

warmScenario("in Kiro, a requirement takes its criteria along, and a task its parts", (box) => {
  underWay(box).ok(["kiro", "rename", NEEDS, "1", "4"]);
  box.ok(["kiro", "rename", STEPS, "1", "7"]);
  assert.is(box.read(NEEDS), swap(needs, "Requirement 1", "Requirement 4"));
  assert.is(
    box.read(STEPS),
    steps.replace(/(?<=\] )1(?=\.)/g, "7").replace(/(?<=[:,] )1(?=\.)/g, "4"),
  );
});

warmScenario("renumber changes the title and the links to this record alone", (box) => {
  const record = (title) =>
    `# ${title}\n\n## Status\n\nAccepted\n\n## Context\n\nA.\n\n## Decision\n\nB.\n\n## Consequences\n\nC.\n`;
  const readme =
    "[ADR-0001: Queues](docs/adr/0001-queues.md#status) and [1. Cache](docs/adr/0001-cache.md)\n\n[q]: ./docs/adr/0001-queues.md\n";
  box
    .write({
      "docs/adr/0001-queues.md": record("ADR-0001: Queues"),
      "docs/adr/0001-queues.ja.md": record("ADR-0001: キュー"),
      "docs/adr/0001-cache.md": record("1. Cache"),
      "README.md": readme,
    })
    .commit();
  assert.is(box.ok("adr renumber docs/adr/0001-queues.md"), "docs/adr/0002-queues.md\n");
  assert.is(box.read("docs/adr/0002-queues.md"), record("ADR-0002: Queues"));
  assert.is(box.read("docs/adr/0002-queues.ja.md"), record("ADR-0002: キュー"));
  assert.is(box.read("README.md"), readme.replace(/0001(?=: Q|-q)/g, "0002"));
  assert.equal(box.rules("--since HEAD"), []);
});

warmScenario("renumber leaves a number that is a part of the title's words", (box) => {
  box.write({
    "docs/adr/0002-2fa.md": "# 2FA for admins\n",
    "README.md": "[2-phase login](docs/adr/0002-2fa.md)\n",
  });
  box.ok("adr renumber docs/adr/0002-2fa.md");
  assert.equal(
    [box.read("docs/adr/0003-2fa.md"), box.read("README.md")],
    ["# 2FA for admins\n", "[2-phase login](docs/adr/0003-2fa.md)\n"],
  );
});

warmScenario("renumber repairs the links between a record and its translation", (box) => {
  box.write({
    "docs/adr/0002-queues.md": "# 2. Queues ([ja](./0002-queues.ja.md))\n",
    "docs/adr/0002-queues.ja.md": "# 2. キュー\n\n[English](0002-queues.md#context)\n",
  });
  box.ok("adr renumber docs/adr/0002-queues.md");
  assert.equal(
    [box.read("docs/adr/0003-queues.md"), box.read("docs/adr/0003-queues.ja.md")],
    [
      "# 3. Queues ([ja](./0003-queues.ja.md))\n",
      "# 3. キュー\n\n[English](0003-queues.md#context)\n",
    ],
  );
});

test.run();
