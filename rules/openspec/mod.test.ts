import { test } from "uvu";
import * as assert from "uvu/assert";
import { trying } from "../../tests/formats.ts";
import { warmScenario } from "../../tests/sandbox.ts";
import pack from "./mod.ts";

const gives = trying(pack);
const CHANGE = "openspec/changes/partial-refunds";
const [MAIN, DELTA, TASKS] = [
  "openspec/specs/refunds/spec.md",
  `${CHANGE}/specs/refunds/spec.md`,
  `${CHANGE}/tasks.md`,
];

gives("a requirement may come from another open change", {
  "openspec/changes/a/specs/pay/cards/spec.md":
    "## ADDED Requirements\n### Requirement: A\nText\n#### B\nc\n",
  [`${CHANGE}/specs/pay/cards/spec.md`]: "## REMOVED Requirements\n- `### Requirement: A`\n",
});
gives(
  "a capability with no spec is one cause",
  {
    [`${CHANGE}/specs/pay/spec.md`]:
      "## MODIFIED Requirements\n### Requirement: A\nIt SHALL work.\n#### Scenario: Once\n- done\n",
  },
  ['warning: The requirement "A" cannot be changed, since this capability has no requirement yet.'],
);
gives(
  "a main spec that is still a delta is one cause",
  { [MAIN]: [/## Purpose[^]*## Requirements/, "## ADDED Requirements"] },
  ['error: "ADDED Requirements" belongs in a change, and not in a main spec.'],
);
gives(
  "a scenario is kept through a rename",
  {
    [DELTA]:
      "## RENAMED Requirements\n- FROM: `### Requirement: Refund an invoice`\n- TO: `### Requirement: Refund`\n## MODIFIED Requirements\n### Requirement: Refund\nText\n#### Other\na\n",
  },
  ['error: The modification of "Refund" drops "Full refund".'],
);
const REMOVES_ALL = "## REMOVED Requirements\n### Requirement: Refund an invoice\n";
gives("a setting may be quoted", {
  [DELTA]: REMOVES_ALL,
  [`${CHANGE}/.openspec.yaml`]: '"retire_capabilities": true\n',
});
gives(
  "a setting in a comment does not count",
  { [DELTA]: REMOVES_ALL, [`${CHANGE}/.openspec.yaml`]: "# retire_capabilities: true\n" },
  ["warning: The change removes every requirement of the main spec."],
);
gives("empty files", { [TASKS]: "", [`${CHANGE}/proposal.md`]: "" });

warmScenario("changes, specs and the archive are listed, and unnumbered boxes count", (box) => {
  box.copy("openspec").edit(TASKS, /$/, "\n### Task 2.1: Docs\n\n- [ ] Write the page\n");
  box.ok(`openspec tick ${CHANGE} box-3`);
  assert.equal(
    box.json("status").plans.map(({ title, state, progress }) => [title, state, progress]),
    [
      ["partial refunds", "in-progress", { done: 2, total: 3 }],
      ["refunds", "archived", { done: 1, total: 2 }],
      ["refunds", "current", null],
    ],
  );
});

warmScenario("the folder openspec can be checked, though a pack has its name", (box) => {
  assert.match(box.copy("openspec").ok("openspec --max-warnings 0"), "Checked 5 files");
  assert.match(box.ok("openspec --help"), "untick");
});

warmScenario("a name that differs only in a no-break space is explained", (box) => {
  box.copy("openspec").edit(DELTA, "Refund an invoice", "Refund an\u00A0invoice");
  assert.match(box.check().diagnostics[0].hint, "only in its spaces");
});

warmScenario("a task with no-break spaces is still open, and can be ticked", (box) => {
  box.copy("openspec").edit(TASKS, "- [ ] 1.2 ", "-\u00A0[\u00A0]\u00A01.2\u00A0");
  assert.equal(box.rules(), []);
  box.ok(`openspec tick ${TASKS} 1.2`);
  assert.match(box.read(TASKS), "-\u00A0[x]\u00A01.2\u00A0");
});

test.run();
