import { test } from "uvu";
import * as assert from "uvu/assert";
import { Driver } from "../../tests/optim-run.ts";
import { scenario } from "../../tests/sandbox.ts";
import { levelIn } from "./state/levels.ts";

const PLAN = "docs/optim-plans/2026-03-02-export/PLAN_v1.md";

function errorsOf(box, rows, rest = "") {
  const table = ["ID | Depends on | Summary", "- | - | -", ...rows].map((row) => `| ${row} |\n`);
  box.write({ [PLAN]: `# Plan\n\n## Implementation items\n\n${table.join("")}\n${rest}` });
  const { diagnostics } = box.check("--quiet --preset optim-plans");
  return diagnostics.map(({ message }) => message).join("\n");
}

scenario("in a table of items, a word or a number is an ID", (box) => {
  const errors = errorsOf(box, ["parse | emit | a", "emit | parse, ghost | b"]);
  assert.match(errors, /cycle: (?:parse → emit → parse|emit → parse → emit)/);
  assert.match(errors, "emit depends on ghost");
  assert.is(errorsOf(box, ["1 | none | a", "2 | 1 | b", "2 | - | c"]), "2 is defined twice.");
});

scenario("a heading that details a row defines nothing anew", (box) => {
  assert.is(errorsOf(box, ["I1 | none | a"], "### I1: the details\n"), "");
});

test("a level is named by the request's prose or its command, and not by a path", () => {
  const requests = [
    "/mini-plan it",
    "see docs/mini-plan.md",
    "rename `mini-plan`",
    "not a mini-plan, a huge plan.",
  ];
  assert.equal(
    requests.map((request) => levelIn(request)?.name),
    ["mini-plan", undefined, undefined, "huge-plan"],
  );
});

scenario("a finding of high priority counts even with no ID", (box) => {
  const run = new Driver(box).planned("plan");
  run.refine("reviewer");
  const path = run.comments();
  for (const [text, expected] of [
    ["1. **High**: Data is lost.", 1],
    ["### High\n\n- Data is lost.\n- It hangs.", 2],
    ["| Severity | Finding |\n| - | - |\n| High | Data is lost. |", 1],
    ["- High: none\n- Low: a typo", 0],
  ]) {
    box.write({ [path]: `# Review\n\n## Findings\n\n${text}\n` });
    assert.is(run.call("record-round", "--path", path, "--dry-run").high_priority, expected, text);
  }
});

test.run();
