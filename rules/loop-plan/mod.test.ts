import { runPack, testPack } from "planlint/testing";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { SAVINGS } from "../../tests/plans.ts";
import { fixture, swap } from "../../tests/sandbox.ts";
import { flawOf } from "./commands.ts";
import loopPlan from "./mod.ts";

testPack(loopPlan, test);

const [table, list, headings, sprint] = [
  "loops/flaky-tests",
  "loops/strict-types",
  "loops/docs-links",
  "sprints/search",
].map((folder) => fixture(`loop-plan/${folder}/LOOP_PLAN.md`));

async function found(text) {
  const { diagnostics } = await runPack(loopPlan, { files: { "LOOP_PLAN.md": text } });
  return diagnostics.map(({ rule, message }) => `${rule.slice(10)}: ${message}`);
}

for (const [name, save] of Object.entries(SAVINGS)) {
  test(`plans in every style are clean with ${name}`, async () => {
    for (const plan of [table, list, headings, sprint]) assert.equal(await found(save(plan)), []);
  });
}

test("a numbered title that Markdown takes for a list item is pointed at", async () => {
  const files = { "LOOP_PLAN.md": swap(list, "§8 Next", "8. Next") };
  const { diagnostics } = await runPack(loopPlan, { files });
  assert.equal(
    diagnostics.map(({ hint }) => hint),
    ['Write this line as "## Next Step".'],
  );
});

const BOUND = "`LOOP_TIMEOUT=2h`";
const AC1 = "The suite passes 20 times in a row";
const ORDER = /\| Loop \| Depends on[^]*?Loop 3\.\n/;

/** A plan, one edit, and all that is reported after it. */
const EDITS = [
  [table, BOUND, "**LOOP_TIMEOUT**: 7,200 seconds"],
  [table, BOUND, "LOOP_TIMEOUT = 1h 60m"],
  [table, BOUND, "\n\n| Terminator | Value |\n|---|---|\n| `LOOP_TIMEOUT` | 120 min |"],
  [table, BOUND, "USD_PER_RUN_CAP=12.50"],
  [table, BOUND, "LOOP_TIMEOUT=0s", /terminator-bound: LOOP_TIMEOUT is 0, which means no limit/],
  [table, BOUND, "USD_PER_RUN_CAP: $0.00", /terminator-bound: USD_PER_RUN_CAP is 0,/],
  [table, BOUND, "LOOP_TIMEOUT=-1", /terminator-bound: LOOP_TIMEOUT is -1, which is not an amount/],
  [table, BOUND, "LOOP_TIMEOUT=TBD", /terminator-bound: LOOP_TIMEOUT is TBD/],
  [table, BOUND, "<!-- LOOP_TIMEOUT=60 -->", /terminator-bound: §2 sets no terminator/],
  [
    table,
    "| 7200 |",
    "| 0 |",
    /terminator-bound: §3 sets LOOP_TIMEOUT to 0, but §2 sets it to 7200/,
  ],
  [table, AC1, "The fix is covered by a test"],
  [table, AC1, "Make startup faster: under 2s"],
  [table, AC1, "`eslint --fix` has a fixture"],
  [table, AC1, "Improve p95 latency", /measurable: AC1 says "Improve"/],
  [table, AC1, "Fix bug #4121", /measurable: AC1 says "Fix"/],
  [table, AC1, "Make the search faster", /measurable: AC1 says "Make the search faster"/],
  [table, /`timeout 90 npm test`/g, "`<command>`", /ac-oracle: AC3 .* is a placeholder/],
  [table, /`timeout 90 npm test`/g, "npm test", /ac-oracle: AC3 has no verify command/],
  [
    table,
    "| AC3 | `timeout",
    "| AC7 | `timeout",
    /done-gate: AC3 is not mapped/,
    /done-gate: §6 maps AC7/,
  ],
  [table, "DONE needs a rollback note.", "", /done-gate: §6 asks for no rollback note/],
  [
    table,
    "Conventional Commits, with the scope `test`",
    "",
    /scope-guard: §4 names no commit convention/,
  ],
  [
    table,
    "| Twenty runs take that long. |",
    "| |",
    /tier: EXEC_TIMEOUT is 1800, not the 600 of the Standard tier/,
  ],
  [
    table,
    "Stop after five iterations with the same failure.",
    "TBD",
    /failure-classes: CONVERGENCE_STALL has no/,
  ],
  [
    table,
    /## §4[^]*?(?=## §5)/,
    "",
    /required-sections: The section "Script Set Design" is missing/,
  ],
  [
    list,
    "* AC-3 → `npm test -w importer`",
    "* AC-3 → by eye",
    /ac-oracle: AC-3 has no verify command/,
  ],
  [list, "until at most 3 casts are left", "", /measurable: AC-2 says "Refactor"/],
  [
    list,
    "**AC-4** Coverage",
    "**AC-03** Coverage",
    /ac-count: §2 defines AC-03 twice/,
    /done-gate: §6 maps AC-4/,
  ],
  [
    headings,
    "so that none returns 404",
    "too",
    /measurable: The criterion "Fix external links, too.* says "Fix"/,
  ],
  [
    headings,
    "| The site still builds | `mkdocs build --strict` |\n",
    "",
    /done-gate: The criterion "The site still builds/,
  ],
  [sprint, ORDER, "Loops 1 → 2 → 3\n"],
  [sprint, ORDER, "Index first, then the Query API. The search box comes last.\n"],
  [sprint, ORDER, "Loop 2 after Loop 1, Loop 3 after Loop 2.\n"],
  [sprint, ORDER, "```mermaid\ngraph LR\n  L1 --> L2\n  L1 --> L3\n```\n"],
  [sprint, ORDER, "Loops 1 and 2 run in parallel.\n", /sprint-loops: §4 does not sequence Loop 3/],
  [sprint, ORDER, "Loop 1 → Loop 2 → Loop 3 → Loop 4\n", /sprint-loops: §4 names "Loop 4"/],
  [
    sprint,
    "| 1 | – |",
    "| 1 | 2 |",
    /sprint-loops: The order has a cycle: Loop 1 → Loop 2 → Loop 1/,
  ],
  [sprint, "| 2 | AC1, AC2, AC3 |", "| 2 | AC1, AC2 |", /done-gate: AC3 of Loop 2 is not mapped/],
  [
    sprint,
    "`USD_PER_RUN_CAP=40`",
    "a cap",
    /terminator-bound: Loop 1 sets no/,
    /terminator-bound: Loop 3 sets no/,
  ],
];

for (const [plan, from, to, ...expected] of EDITS) {
  test(`${from} becomes ${JSON.stringify(to)}`, async () => {
    const all = await found(swap(plan, from, to));
    assert.is(all.length, expected.length, all.join("\n"));
    for (const pattern of expected) assert.match(all.join("\n"), pattern);
  });
}

test("a command counts only where it can fail", () => {
  const commands = {
    "cannot fail": [
      "true",
      ":",
      "exit 0",
      'echo "a && b"',
      "npm test || true",
      "npm test || echo failed",
      "npm test; echo done",
      "(npm test || :)",
      "/bin/true # ok",
    ],
    "is a placeholder": [
      "TODO",
      "...",
      "<verify command>",
      "npm test -- <name>",
      "# to be written",
    ],
    undefined: [
      "npm test && echo ok",
      "echo '{}' | jq -e .a",
      "! grep -r TODO src",
      "grep -q '<div>' a.html",
      "a || { echo no; exit 1; }",
      "true && npm test",
      "echo-server --check",
      "sort <a >b",
    ],
  };
  for (const [flaw, texts] of Object.entries(commands)) {
    for (const text of texts) assert.is(String(flawOf({ text })), flaw, text);
  }
});

test.run();
