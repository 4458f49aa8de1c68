import { test } from "uvu";
import * as assert from "uvu/assert";
import { Driver } from "../../tests/optim-run.ts";
import { warmScenario } from "../../tests/sandbox.ts";
import { isAccepted } from "./artifacts/findings.ts";
import { levelIn } from "./state/levels.ts";

const PLAN = "docs/optim-plans/2026-03-02-export/PLAN_v1.md";

function errorsOf(box, rows, rest = "") {
  const table = ["ID | Depends on | Summary", "- | - | -", ...rows].map((row) => `| ${row} |\n`);
  box.write({ [PLAN]: `# Plan\n\n## Implementation items\n\n${table.join("")}\n${rest}` });
  const { diagnostics } = box.check("--quiet --preset optim-plans");
  return diagnostics.map(({ message }) => message).join("\n");
}

warmScenario("in a table of items, a word or a number is an ID", (box) => {
  const errors = errorsOf(box, ["parse | emit | a", "emit | parse, ghost | b"]);
  assert.match(errors, /cycle: (?:parse → emit → parse|emit → parse → emit)/);
  assert.match(errors, "emit depends on ghost");
  assert.is(errorsOf(box, ["1 | none | a", "2 | 1 | b", "2 | - | c"]), "2 is defined twice.");
});

warmScenario("a heading that details a row defines nothing anew", (box) => {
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

warmScenario("a finding of high priority counts even with no ID", (box) => {
  const run = new Driver(box).planned("plan");
  run.refine("reviewer");
  const path = run.comments();
  for (const [text, expected] of [
    ["1. **High**: Data is lost.", 1],
    ["### High\n\n- Data is lost.\n- It hangs.", 2],
    ["| Severity | Finding |\n| - | - |\n| High | Data is lost. |", 1],
    ["- High: none\n- Low: a typo", 0],
    ["- High: 2, low: 1\n\n### High\n\n- No high-priority findings.\n- Findings: none", 0],
    ["- High: None of the writes is locked.\n- 高：无法保存\n- High: retries: 0", 3],
    ["| Severity | Finding | Fix |\n| - | - | - |\n| High | Data is lost. | none |", 1],
    ["### High-level notes\n\n- It reads well.\n\n### 提高性能\n\n- 好", 0],
    ["### High-priority issues\n\n- It hangs.\n\n### 高优先级\n\n- 数据丢失", 2],
  ]) {
    box.write({ [path]: `# Review\n\n## Findings\n\n${text}\n` });
    assert.is(run.call("record-round", "--path", path, "--dry-run").high_priority, expected, text);
  }
});

warmScenario("findings count with or without a title", (box) => {
  const run = new Driver(box).planned("plan");
  run.refine("reviewer");
  const path = run.comments();
  for (const [text, expected] of [
    ["### F1 — Gap (High)\n\n### F2 — Typo (Low)", [2, 1]],
    ["# F1: Gap\n\n- Severity: high", [1, 1]],
    ["- F1: Gap (High)\n\n## Minor\n\n- F2: Typo", [2, 1]],
    ["## High\n\n- It hangs.\n\n## Low\n\n- A typo.", [2, 1]],
    ["## V1 review\n\n- F1: Gap (High)\n- F2: Typo (Low)", [2, 1]],
    ["# V1 review\n\nNo findings.", [0, 0]],
  ]) {
    box.write({ [path]: `${text}\n` });
    const round = run.call("record-round", "--path", path, "--dry-run");
    assert.equal([round.findings, round.high_priority], expected, text);
  }
});

warmScenario("a plan with no heading is read", (box) => {
  box.write({ [PLAN]: "| ID | Depends on | Summary |\n| - | - | - |\n| I1 | I9 | a |\n" });
  assert.match(
    box.check("--quiet --preset optim-plans").diagnostics[0].message,
    "I1 depends on I9",
  );
});

warmScenario("only an earlier version's ID can be called unchanged", (box) => {
  const missing = "I3 depends on I2, which this version does not define.";
  assert.is(errorsOf(box, ["I3 | I2 | Keep the API unchanged"], "I2 is unchanged."), missing);

  errorsOf(box, ["I1 | none | a", "I2 | none | b"]);
  for (const [text, expected] of [
    ["I1–I2 are unchanged.", []],
    ["- I1–I2: same as v1", []],
    ["I0 is dropped, and I2, I1 are unchanged.", []],
    ["I1 is unchanged; I2 is gone.", [missing]],
    ["I1 is unchanged, I2 is dropped.", [missing]],
    ["", [missing]],
  ]) {
    const items = "## Items\n\n- I3: Keep the API unchanged, depends on: I2\n";
    box.write({ [PLAN.replace("v1", "v2")]: `# Plan\n\n${items}\n${text}\n` });
    const { diagnostics } = box.check("--quiet --preset optim-plans");
    assert.equal(
      diagnostics.map(({ message }) => message),
      expected,
      text,
    );
  }
});

warmScenario('"none" hides neither an exception nor an ID that starts with it', (box) => {
  assert.match(errorsOf(box, ["I1 | none except I9 | a"]), "I1 depends on I9");
  assert.match(errorsOf(box, ["parse | no-op | a"]), "parse depends on no-op");
  assert.is(errorsOf(box, ["parse | nothing | a", "emit | nil | b"]), "");
  assert.is(errorsOf(box, ["I1 | None, but runs beside I2 | a", "I2 | I1 | b"]), "");
});

warmScenario('"all" covers no more than it says', (box) => {
  for (const [covered, isLeftOut] of [
    ["all items", false],
    ["all except I2", true],
    ["all of I1", true],
  ]) {
    errorsOf(
      box,
      ["I1 | - | a", "I2 | - | b"],
      `## Verifier Checklist\n\n- [ ] VC-1 | Covered: ${covered}\n`,
    );
    const messages = box.check("--preset optim-plans").diagnostics.map(({ message }) => message);
    assert.is(messages.includes("No checklist entry covers I2."), isLeftOut, covered);
  }
});

test("an acceptable risk is not an accepted finding", () => {
  const dispositions = ["Accepted.", "partly adopted", "已接受", "Acceptable risk", "无法接受"];
  assert.equal(
    dispositions.map((disposition) => isAccepted({ disposition })),
    [true, true, true, false, false],
  );
});

warmScenario("a config that does not parse is told why", (box) => {
  new Driver(box).planned("plan");
  const hintFor = (text) => {
    box.write({ ".git/optim-plans/config.json": text });
    return box.check("--quiet").diagnostics[0].hint;
  };
  assert.match(hintFor('{"language": "en",}'), /position 18.*trailing commas/);
  assert.match(hintFor('["en"]'), "one {…} object");
});

warmScenario("a checklist entry for an item covers its lettered and numbered parts", (box) => {
  const items = "## Implementation items\n\n- I1: a\n- I1a: b\n- I1.2: c\n- I2a: d\n";
  const entry = "- [ ] VC-1 | Covered: I1 | Pass: a | Evidence: b | Metric threshold: 1";
  box.write({ [PLAN]: `# Plan\n\n${items}\n## Verifier Checklist\n\n${entry}\n` });
  const { diagnostics } = box.check("--preset optim-plans");
  assert.equal(
    diagnostics.filter(({ rule }) => rule.endsWith("checklist")).map(({ message }) => message),
    ["No checklist entry covers I2a."],
  );
});

warmScenario("a checklist entry for api does not cover api-docs", (box) => {
  const items = "| ID | Depends on |\n| - | - |\n| api | |\n| api-docs | api |";
  const entry = "- [ ] VC-1 | Covered: api | Pass: a | Evidence: b | Metric threshold: 1";
  box.write({
    [PLAN]: `# Plan\n\n## Implementation items\n\n${items}\n\n## Verifier Checklist\n\n${entry}\n`,
  });
  assert.match(JSON.stringify(box.check("--preset optim-plans")), "entry covers api-docs.");
});

warmScenario("a topic that starts the active run's name keeps its own folder", (box) => {
  const { folder } = new Driver(box).start();
  const other = folder.replace(/-notes$/, "");
  box.write({ [`${other}/PLAN_v1.md`]: "# Export\n" });
  assert.is(box.ok("new optim-plans/plan export"), `${other}/PLAN_v2.md\n`);
});

test.run();
