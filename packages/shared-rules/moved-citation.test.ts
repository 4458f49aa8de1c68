import { test } from "uvu";
import * as assert from "uvu/assert";
import { TASKS, underWay } from "../../tests/library.ts";
import { warmScenario } from "../../tests/sandbox.ts";

const before = `- [x] T001 Store a booking
- [ ] T002 Run the tests
- [ ] T009 Release it (depends on T002)
`;

warmScenario("a citation stays where its number still says the same", (box) => {
  const isReported = (title) => {
    box.write({ [TASKS]: `${before.replace("Run the tests", title)}- [ ] T010 Run the tests\n` });
    return box.rules("--since main").includes("planlint/moved-citation");
  };
  underWay(box, { [TASKS]: before });
  assert.ok(isReported("Mail the guest"));
  assert.not.ok(isReported("Run the tests (FR-001)"));
});

test.run();
