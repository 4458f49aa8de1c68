// Plans in other languages and layouts. A model wrote those in test-plans/ for these tests.
import { readFileSync } from "node:fs";
import { runPack } from "planlint/testing";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { fixture, swap, warmScenario } from "../../tests/sandbox.ts";
import { citedIds } from "./ids.ts";
import loopPlan from "./mod.ts";

const read = (name) => readFileSync(new URL(`test-plans/${name}.txt`, import.meta.url), "utf8");
const lint = (text, fix = false) => runPack(loopPlan, { files: { "LOOP_PLAN.md": text }, fix });

async function errorsIn(text) {
  const { diagnostics } = await lint(text);
  return diagnostics.filter(({ severity }) => severity === "error").map(({ message }) => message);
}

/** Each plan, with the rules that warn about words they cannot read. */
const WARNINGS = {
  "bold-sprint": "",
  "long-form": "",
  "chinese-sprint": "resilience",
  french: "resilience",
  japanese: "resilience",
  spanish: "done-gate out-of-scope resilience scope-guard",
  german: "ac-count ac-oracle done-gate out-of-scope resilience",
  "polish-sprint": "ac-count done-gate out-of-scope resilience scope-guard terminator-bound",
};

for (const [name, warnings] of Object.entries(WARNINGS)) {
  test(`${name} has no error, and --fix leaves it alone`, async () => {
    const { diagnostics, files, checked } = await lint(read(name), true);
    assert.equal(checked, ["LOOP_PLAN.md"]);
    assert.equal(await errorsIn(read(name)), []);
    assert.is(
      [...new Set(diagnostics.map(({ rule }) => rule.slice(10)))].sort().join(" "),
      warnings,
    );
    assert.is(files["LOOP_PLAN.md"], read(name));
  });
}

/** A plan, one edit, and every error after it. */
const FAULTS = [
  ["spanish", "CA-1 a CA-3", "CA-1 a CA-2", "CA-3 is not mapped in §6."],
  ["spanish", "`claude -p`", "TODO", '§4 leaves a choice open with "TODO".'],
  [
    "spanish",
    /Límites externos.*/,
    "MAX_ITERATIONS=9",
    "§2 sets no terminator: MAX_ITERATIONS bounds neither time nor cost.",
  ],
  ["spanish", "7.200", "9.000", "§3 sets LOOP_TIMEOUT to 9000, but §2 sets it to 7200."],
  ["spanish", /## 5\.[^]*?(?=## 6)/, "", 'The section "Resilience & Bounded Autonomy" is missing.'],
  ["japanese", "5400秒", "２時間", "§3 sets LOOP_TIMEOUT to 7200, but §2 sets it to 5400."],
  ["japanese", "専用ブランチのみ", "ＴＢＤ", '§4 leaves a choice open with "TBD".'],
  ["japanese", "ＡＣ１〜ＡＣ３", "ＡＣ１〜ＡＣ４", "§6 maps AC4, which §2 does not define."],
  ["chinese-sprint", "＝30", "＝０", "USD_PER_RUN_CAP is 0, which means no limit."],
  [
    "chinese-sprint",
    "循环1→循环2",
    "循环1→循环2→循环1",
    "The order has a cycle: Loop 1 → Loop 2 → Loop 1.",
  ],
  ["chinese-sprint", "AC1、AC2、AC3", "AC1、AC2", "AC3 of Loop 2 is not mapped in §6."],
  [
    "german",
    /`.\/gradlew test`/g,
    "ansehen",
    'The criterion "Alle Tests sind grün: ansehen" has no verify command.',
  ],
  ["bold-sprint", "B1–B3", "B1–B2", "B3 of Loop B is not mapped in §6."],
  ["bold-sprint", "Loop B waits for Loop A.", "Loop A is first.", "§4 does not sequence Loop B."],
  [
    "bold-sprint",
    "The bundle is no larger than on main",
    "Fix the bundle",
    'B3 of Loop B says "Fix" with no number and no yes-or-no condition.',
  ],
  ["long-form", "ACs 2–3", "AC-2", "AC-3 is not mapped in §6."],
];

for (const [name, from, to, ...errors] of FAULTS) {
  test(`in ${name}, ${from} becomes "${to}"`, async () => {
    assert.equal(await errorsIn(swap(read(name), from, to)), errors);
  });
}

test("a vague verb in another language is a warning", async () => {
  const { diagnostics } = await lint(
    swap(read("french"), "les tests passent", "améliorer le code"),
  );
  const found = diagnostics.filter(({ rule }) => rule === "loop-plan/measurable");
  assert.equal(
    found.map(({ severity, line }) => [severity, line]),
    [["warning", 13]],
  );
});

test("ranges and lists of IDs are spelt out", () => {
  const meanings = {
    "AC1 AC2 AC3": [
      "AC1–AC3",
      "AC1 - AC3",
      "AC1-AC3",
      "AC1-3",
      "AC1..3",
      "AC1...AC3",
      "AC1 to AC3",
      "AC1 through 3",
      "AC1, 2 and 3",
      "AC1/2/3",
      "AC1/AC2/AC3",
      "AC1, 2 and 3 — npm test",
      "AC1+2+3",
      "AC1、2、3",
      "AC1—3",
      "AC1〜3",
      "AC1至3",
      "AC1 bis 3",
      "AC1 to 3 pass",
    ],
    "AC-1 AC-2 AC-3": ["AC-1–AC-3", "AC-1-AC-3", "AC-1..3", "AC-1 bis AC-3"],
    "AC-01 AC-02 AC-03": ["AC-01 — AC-03"],
    "L1-AC1 L1-AC2 L1-AC3": ["L1-AC1 – L1-AC3", "L1-AC1..AC3", "L1-AC1–3", "L1-AC1-3"],
    "AC3 AC1": ["AC3, 1: both", "AC3/1"],
    "AC2.1 AC2.2 AC2.3": ["AC2.1–AC2.3", "AC2.1–2.3", "AC2.1..3"],
    "AC1-1 AC1-2 AC1-3": ["AC1-1–AC1-3", "AC1-1 to AC1-3", "AC1-1, AC1-2, AC1-3"],
    "AC1 AC2 AC3 AC4 AC5 AC6": ["AC1-3, AC4-6"],
    "AC1 AC2 AC3 AC1 AC2": ["AC1-3 (AC1-2 also run nightly)"],
    "AC1 AC2 AC1 AC2": ["AC1-2: see AC1-2"],
    "AC-B1 AC-B2 AC-B3": ["AC-B1–AC-B3", "AC-B1 to B3"],
    "L1-AC1 L2-AC3": ["L1-AC1 to L2-AC3"],
    AC2: ["AC2.verify", "AC2/ok"],
    AC1: ["AC1 – 200 ms at most", "AC1 - 3 runs in a row", "AC1 to 95%", "AC1, 20 times"],
  };
  for (const [ids, texts] of Object.entries(meanings)) {
    for (const text of texts) assert.is(citedIds(text, new Set()).join(" "), ids, text);
  }
});

test("--fix adds no section that may be there under another title", async () => {
  const english = fixture("loop-plan/loops/flaky-tests/LOOP_PLAN.md");
  for (const text of [
    swap(english, "## §5 Resilience & Bounded Autonomy", "## When things fail"),
    swap(english, "## §5 Resilience & Bounded Autonomy", "**When things fail**"),
    swap(english, "## §5 Resilience & Bounded Autonomy", "§5 When things fail"),
    swap(english, "## §5 Resilience & Bounded Autonomy", "### When things fail"),
    read("spanish").replace(/^## \d\. /gm, "## "),
  ]) {
    const { files, diagnostics } = await lint(text, true);
    assert.is(files["LOOP_PLAN.md"], text);
    assert.match(
      diagnostics.find(({ rule }) => rule.endsWith("sections")).hint,
      /start that heading with "§\d"/,
    );
  }
});

const SETTINGS = {
  spanish: ["state.env", "LOOP_TIMEOUT=7200", "USD_PER_RUN_CAP=12.5", "EXEC_CMD='claude -p'"],
  japanese: [
    "state.env",
    "LOOP_TIMEOUT=5400",
    "USD_PER_RUN_CAP=20",
    "MAX_ITERATIONS=12",
    "EXEC_CMD='codex exec'",
  ],
  french: ["state.env", "LOOP_TIMEOUT=12000", "USD_PER_RUN_CAP=0.8"],
  german: ["state.env", "LOOP_TIMEOUT=10800", "MAX_ITERATIONS=30"],
  "long-form": ["state.env", "LOOP_TIMEOUT=14400", "EXEC_CMD='codex exec'"],
  "bold-sprint": ["loop-2-labels/state.env", "LOOP_TIMEOUT=5400", "USD_PER_RUN_CAP=15"],
};

warmScenario(
  "each plan is found, passes the gates and is handed off with its own values",
  (box) => {
    for (const [name, [file, ...settings]] of Object.entries(SETTINGS)) {
      const plan = `${name}/LOOP_PLAN.md`;
      box.write({ [plan]: read(name) });
      box.ok(`loop-plan gates ${plan}`);
      box.ok(`loop-plan approve ${plan} --by ana`);
      box.ok(`loop-plan handoff ${plan} --out ${name}/out`);
      const lines = box.read(`${name}/out/${file}`).split("\n");
      assert.equal(
        settings.filter((line) => !lines.includes(line)),
        [],
        name,
      );
    }
  },
);

warmScenario("a terminator that cannot be read is not handed off", (box) => {
  box.write({ "LOOP_PLAN.md": read("polish-sprint") });
  assert.match(box.ok("loop-plan gates LOOP_PLAN.md"), "warn  terminator-bound");
  box.ok("loop-plan approve LOOP_PLAN.md --by ana");
  box.fails(1, "loop-plan handoff LOOP_PLAN.md --out out", /cannot read a terminator/);
});

warmScenario("a question that starts with None is open", (box) => {
  box.write({ "LOOP_PLAN.md": read("long-form") });
  assert.match(box.ok("prior-art fiscal weeks"), "None of the libraries");
});

test.run();
