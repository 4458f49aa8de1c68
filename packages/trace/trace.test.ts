import { test } from "uvu";
import * as assert from "uvu/assert";
import { underWay } from "../../tests/library.ts";
import { warmScenario } from "../../tests/sandbox.ts";

warmScenario("a test that names its plan twice is listed once", (box) => {
  const text = "// Feature: 001-rooms, FR-001 of specs/001-rooms/spec.md\n";
  underWay(box).write({ "tests/a.test.ts": text });
  const [{ tests }] = box.json("trace specs/001-rooms").requirements;
  assert.equal(tests, [{ path: "tests/a.test.ts", line: 1 }]);
});

test.run();
