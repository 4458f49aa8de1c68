// For each gate: what it must stop, and what looks alike and must pass.
import { runPack } from "planlint/testing";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { planWith } from "./examples.ts";
import loopPlan from "./mod.ts";

function gate(rule, planOf, { stops, passes }) {
  test(rule, async () => {
    const texts = [...stops, ...passes];
    const files = Object.fromEntries(
      texts.map((text, index) => [`${index}/LOOP_PLAN.md`, planOf(text)]),
    );
    const { diagnostics } = await runPack(loopPlan, { files });
    const found = diagnostics.filter(
      (one) => one.rule === `loop-plan/${rule}` && one.severity === "error",
    );
    const stopped = new Set(found.map(({ path }) => texts[parseInt(path)]));
    const wrong = texts.filter((text) => stopped.has(text) !== stops.includes(text));
    assert.equal(wrong, []);
  });
}

const CHECKS = {
  stops: [
    "QA reads `report/index.html` and signs off",
    "see `./coverage/index.html`",
    "`https://staging.example.com`",
    "Review `src/parser.ts`",
    "the owner checks `CHANGELOG`",
    "`open report.html`",
    "`cat out.txt`",
    "`look at the dashboard`",
    "`make sure it works`",
    "run `npm start` and look at the page",
    "`npm run storybook`, checked visually",
    "a reviewer reads `git diff main`",
    "manual review of `git log --stat`",
  ],
  passes: [
    "`npm test`",
    "`check-links` exits 0",
    "`scripts/check.py`",
    "`Invoke-Pester`",
    "`npm test`, which writes `report.html`",
    "`npm test`; then a reviewer reads the diff",
    "`./run.sh`, with no manual step",
    "`cat out.txt && grep -q ok out.txt`",
    "`jq -e .ok report.json`",
    "`npm run test:visual`",
    "`go run ./cmd/review`",
  ],
};
gate(
  "ac-oracle",
  (check) => planWith({ 2: `- AC1: The operator reads a summary. Verify: ${check}` }),
  CHECKS,
);
gate(
  "ac-oracle",
  (check) => planWith({ 2: "- AC1: It works.", 6: `| AC | Verify |\n|-|-|\n| AC1 | ${check} |` }),
  CHECKS,
);
gate("ac-oracle", (item) => planWith({ 2: "- AC1: It works.", 6: `- AC1: ${item}` }), {
  stops: ["a reviewer reads `git diff main`", "`npm start`, checked by eye"],
  passes: ["`./run.sh`"],
});

gate("measurable", (claim) => planWith({ 2: `- AC1: ${claim}. Verify: \`npm test\` exits 0` }), {
  stops: [
    "Make the page objects cleaner and easier to maintain",
    "Better error messages",
    "The code is more readable",
    "The suite is less flaky",
    "Startup is faster than before",
    "The image is noticeably smaller",
    "Search feels fast",
    "Reduce memory use",
    "Speed up the build",
    "Fewer warnings",
    "Improve search",
  ],
  passes: [
    "Startup is 20% faster",
    "Startup is faster than the baseline in `bench.json`",
    "Reduce memory use to 200 MB",
    "Larger files are streamed",
    "A click increases the count",
    "The cleaner removes old sessions",
    "The app uses better-sqlite3",
    "The working tree is clean",
    "The config file is readable by the service user",
  ],
});

const fenced = (language, ...lines) => ["```" + language, ...lines, "```"].join("\n");
gate("no-execution-leakage", (block) => planWith({ 4: block }), {
  stops: [
    fenced("bash", "set -euo pipefail", "npm test"),
    fenced("text", "trap cleanup EXIT", "codex exec"),
    fenced("sh", 'cd "$LOOP_DIR"', "npm test", "echo PASS >> progress.md"),
    fenced("", "if npm test; then", "  touch done", "fi"),
    fenced("sh", "# verify.sh", "npm test", "npm run lint"),
    `**verify.sh**\n\n${fenced("sh", "npm test", "npm run lint")}`,
    fenced("python", "import subprocess", "for _ in range(20):", '    subprocess.run(["codex"])'),
    "    set -e\n    npm test",
  ],
  passes: [
    fenced("sh", "codex exec \\", '  --model "$MODEL" \\', "  --full-auto"),
    fenced("sh", "EXEC_CMD='codex exec'", "export A=$B", "AUTOCOMMIT=true"),
    fenced("", "loop/", "├── verify.sh", "└── run-loop.sh"),
    fenced("", "plan -> generate", "generate -> run", "run -> audit"),
    fenced("yaml", "engine: codex", "branch: $LOOP", "commit: conventional"),
    `\`verify.sh\` will run:\n\n${fenced("sh", "npm test", "npm run lint")}`,
  ],
});
gate("no-execution-leakage", (block) => planWith({ 6: block }), {
  stops: [
    `\`verify.sh\`:\n\n${fenced("sh", "set -eu", "npm test")}`,
    fenced("sh", "set -eu", "cd app", "npm ci", "npm test", "npm run lint", "touch DONE"),
  ],
  passes: [
    fenced("sh", "set -o pipefail", "npm test | tee test.log"),
    fenced("sh", "cd app", ...["a", "b", "c", "d", "e", "f"].map((name) => `npm test ${name}`)),
  ],
});

const DESIGN = "- Engine: `codex exec`\n- Commits: one for each file\n- Branch: the loop's own";
gate("scope-guard", (line) => planWith({ 4: `${DESIGN}\n\n${line}` }), {
  stops: [
    "Model: TODO",
    "Model: `TODO`",
    "Model: todo",
    "Model: TBD/TODO",
    "The model is `TBD`.",
    "TODO: pick a model",
    "TODO pick a model",
    "`EXEC_CMD=TODO`",
    "`codex --model <TBD>`",
    "Modelo：TODO",
    fenced("sh", "EXEC_CMD=TODO"),
  ],
  passes: [
    "verify.sh runs `git grep -n TODO src`.",
    "verify.sh fails while `TODO` is in the diff.",
    "verify.sh fails if a TODO is left.",
    "Markers: TODO, FIXME and XXX fail the gate.",
    "Ramas: todo el trabajo va en una rama.",
    "Alcance: TODO el repositorio.",
    "Notes go to TODO.md.",
    fenced("sh", "! git grep TODO"),
  ],
});

test.run();
