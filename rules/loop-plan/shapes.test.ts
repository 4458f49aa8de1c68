import { test } from "uvu";
import * as assert from "uvu/assert";
import { fixture, warmScenario, swap } from "../../tests/sandbox.ts";
import { autocommitIn } from "./loop-settings.ts";
import { tiersIn } from "./tiers.ts";

const single = fixture("loop-plan/loops/flaky-tests/LOOP_PLAN.md");

test("the tier that is chosen comes before one that is turned down", () => {
  for (const text of [
    "The Light tier is too small. Selected tier: Heavy.",
    "Light | no\nHeavy | yes",
    "Not the Light tier: this needs the Heavy tier.",
    "Tier: Heavy, since the Light tier times out.",
  ]) {
    assert.is(tiersIn(text)[0], "Heavy", text);
  }
});

test("AUTOCOMMIT is read in its usual spellings", () => {
  const off = ["AUTOCOMMIT=0", "AUTOCOMMIT: no", "AUTOCOMMIT is disabled", "with no AUTOCOMMIT."];
  assert.equal(off.map(autocommitIn), [false, false, false, false]);
  assert.equal(["AUTOCOMMIT on", "One commit a file."].map(autocommitIn), [true, undefined]);
});

warmScenario("a topic that starts with Loop is no loop, and a remark in §6 maps nothing", (box) => {
  const topic = swap(single, /^(?=## \W*3)/m, "### Loop invariants\n\nThe tree stays clean.\n\n");
  box.write({ "LOOP_PLAN.md": swap(topic, /^(?=## \W*7)/m, "AC9 was dropped in review.\n\n") });
  assert.equal(box.rules(), []);
});

warmScenario("a terminator for every loop may follow the last one", (box) => {
  const loops = "### Loop A\n\n- AC1: a `npm test`\n\n### Loop B\n\n- AC2: b `npm test`\n";
  const unbounded = (closing) => {
    box.write({
      "LOOP_PLAN.md": `## Operation Contract\n\n${loops}\n${closing}: LOOP_TIMEOUT=2h\n`,
    });
    return box.rules("--preset loop-plan").includes("loop-plan/terminator-bound");
  };
  assert.equal(["For every loop", "Terminator"].map(unbounded), [false, true]);
});

test.run();
