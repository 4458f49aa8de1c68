import { execFileSync } from "node:child_process";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { warmScenario } from "../../tests/sandbox.ts";

const PLAN = "loops/flaky-tests/LOOP_PLAN.md";
const SPRINT = "sprints/search/LOOP_PLAN.md";

for (const template of ["plan", "sprint"]) {
  warmScenario(`a new ${template} fails only the gates that are left to fill`, (box) => {
    assert.is(box.ok(`new loop-plan/${template} search --dir run`), "run/LOOP_PLAN.md\n");
    assert.equal([...new Set(box.rules())].sort(), [
      "loop-plan/ac-oracle",
      "loop-plan/scope-guard",
      "loop-plan/terminator-bound",
    ]);
    const { gates } = JSON.parse(box.exits(1, "loop-plan gates run/LOOP_PLAN.md --format json"));
    assert.equal(
      gates.map(({ passed }) => passed),
      [false, false, true, false, true],
    );
    box.fails(1, "loop-plan approve run/LOOP_PLAN.md --by ana", /has \d+ errors/);
  });
}

warmScenario("no gate passes for want of its section", (box) => {
  box.write({ "LOOP_PLAN.md": "# Notes\n" });
  assert.is(box.exits(1, "loop-plan gates LOOP_PLAN.md").match(/^FAIL/gm).length, 4);
});

warmScenario("reopen undoes approve, byte for byte", (box) => {
  box.copy("loop-plan");
  box.write({ [PLAN]: box.read(PLAN).replaceAll("\n", "\r\n") });
  const draft = box.read(PLAN);
  box.ok(["loop-plan", "approve", PLAN, "--by", "ana `<!--`\n# x"]);
  box.fails(1, `loop-plan approve ${PLAN} --by ana`, /approved already/);
  assert.equal(box.rules(), []);
  box.ok(`loop-plan reopen ${PLAN}`);
  assert.is(box.read(PLAN), draft);
  box.fails(1, `loop-plan reopen ${PLAN}`, /a draft already/);
});

function sourced(box, file, names) {
  const script = `. ./${file}; printf '%s\\n' ${names.map((name) => `"$${name}"`).join(" ")}`;
  return execFileSync("sh", ["-c", script], { cwd: box.root, encoding: "utf8" })
    .trimEnd()
    .split("\n");
}

warmScenario("handoff writes the goal and settings that a shell reads back as text", (box) => {
  box.copy("loop-plan").fails(1, `loop-plan handoff ${PLAN} --out run`, /is a draft/);
  box.ok(`loop-plan approve ${PLAN} --by ana`);
  box.ok(`loop-plan handoff ${PLAN} --out run`);
  const names = ["LOOP_TIMEOUT", "EXEC_TIMEOUT", "MAX_ITERATIONS", "EXEC_CMD"];
  assert.equal(sourced(box, "run/state.env", names), [
    "7200",
    "1800",
    "20",
    'codex exec --model "$MODEL"',
  ]);
  for (const part of [
    "one run in five",
    '```sh\n! grep -rn "it.skip" test/checkout\n```',
    "- the payment provider's sandbox",
  ]) {
    assert.match(box.read("run/goal.md"), part);
  }
  box.fails(1, `loop-plan handoff ${PLAN} --out run`, /exists already/);
});

warmScenario("each loop of a sprint gets its own folder, tier and bounds", (box) => {
  box.copy("loop-plan").ok(`loop-plan approve ${SPRINT} --by ana`);
  assert.is(box.json(`loop-plan handoff ${SPRINT} --out run`).files.length, 6);
  const names = ["MAX_ITERATIONS", "LOOP_TIMEOUT", "USD_PER_RUN_CAP"];
  assert.equal(sourced(box, "run/loop-1-index/state.env", names), ["10", "3000", "40"]);
  assert.equal(sourced(box, "run/loop-2-query-api/state.env", names), ["30", "10800", "40"]);
  assert.not.match(box.read("run/loop-1-index/goal.md"), "test:api");
});

warmScenario("handoff reads each wording that the gates accept", (box) => {
  box.copy("loop-plan").edit(PLAN, "Executor engine (EXEC_CMD)", "Executor");
  box.edit(PLAN, "Out of scope:", "Do not touch:").ok(`loop-plan approve ${PLAN} --by ana`);
  box.ok(`loop-plan handoff ${PLAN} --out run`);
  assert.equal(sourced(box, "run/state.env", ["EXEC_CMD"]), ['codex exec --model "$MODEL"']);
  assert.match(box.read("run/goal.md"), "## Out of scope\n\n- the payment provider's sandbox");
});

for (const column of ["Loop", "Loop #"]) {
  warmScenario(`a table of timeouts with the column ${column} gives each loop its own`, (box) => {
    const table = `\n\n| LOOP_TIMEOUT | ${column} |\n| - | - |\n| 1h | 1 |\n| 9h | 3 |`;
    box.copy("loop-plan").edit(SPRINT, "scope: ranking.", `scope: ranking.${table}`);
    box.ok(`loop-plan approve ${SPRINT} --by ana`);
    box.ok(`loop-plan handoff ${SPRINT} --out run`);
    const timeoutOf = (loop) => sourced(box, `run/loop-${loop}/state.env`, ["LOOP_TIMEOUT"])[0];
    assert.equal(["1-index", "2-query-api", "3-search-box"].map(timeoutOf), [
      "3600",
      "10800",
      "32400",
    ]);
  });
}

function handOff(box, file, from, to) {
  box.copy("loop-plan").edit(file, from, to).ok(`loop-plan approve ${file} --by ana`);
  box.ok(`loop-plan handoff ${file} --out run`);
}

for (const [name, from, to] of [
  ["a script that calls the executor", /^- Scripts:.*/m, "- `run-loop.sh`: calls the executor"],
  ["a script that starts the engine", /^- Scripts:.*/m, "- `run-loop.sh` starts the engine"],
  [
    "a list indented with no-break spaces",
    /^(?=- (?:Scr|Exec|Commit|Branch))/gm,
    "\u00A0".repeat(4),
  ],
]) {
  warmScenario(`the engine is found beside ${name}`, (box) => {
    handOff(box, PLAN, from, to);
    assert.equal(sourced(box, "run/state.env", ["EXEC_CMD"]), ['codex exec --model "$MODEL"']);
  });
}

warmScenario("a loop's row is found by its number, and not by another column on loops", (box) => {
  const table =
    "\n\n| Loop name | Loop | LOOP_TIMEOUT |\n| - | - | - |\n| A | 1 | 1h |\n| B | 3 | 9h |";
  handOff(box, SPRINT, "scope: ranking.", `scope: ranking.${table}`);
  assert.equal(sourced(box, "run/loop-1-index/state.env", ["LOOP_TIMEOUT"]), ["3600"]);
});

warmScenario("a criterion that says must not touch is not out of scope", (box) => {
  const criterion = "The change must not touch `vendor/`\n    * Verify: `git diff --quiet vendor`";
  handOff(box, "loops/strict-types/LOOP_PLAN.md", "The importer's tests still pass", criterion);
  assert.not.match(box.read("run/goal.md").split("## Out of scope")[1], "Verify");
});

test.run();
