import { rmSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { Driver } from "./optim-run.ts";
import { PLAN, plan, withoutGoals } from "./plans.ts";
import { scenario, warmScenario } from "./sandbox.ts";

const BASELINE = ".planlint-baseline.json";
const OTHER = PLAN.replace("03-02", "03-09");
const entry = { rule: "plan-pact/required-sections", message: 'The section "Goals" is missing.' };

warmScenario("a baseline of version 1 hides what it lists, on any line, and no more", (box) => {
  box.write({ [BASELINE]: JSON.stringify({ version: 1, files: { [PLAN]: [entry] } }) });
  assert.equal(
    box.write({ [PLAN]: withoutGoals.replace("## Aims", "More.\n\n## Aims") }).rules(),
    [],
  );
  assert.equal(box.edit(PLAN, "## Inspiration", "## Origin").rules(), [entry.rule]);
});

warmScenario(
  "an update keeps the files that it did not check, and drops what is fixed or gone",
  (box) => {
    const recorded = () => JSON.parse(box.read(BASELINE)).files;
    box.write({ [PLAN]: withoutGoals, [OTHER]: withoutGoals }).ok("check --update-baseline");
    assert.equal(recorded()[PLAN], [entry]);
    box.write({ [PLAN]: plan }).ok(`check --update-baseline ${PLAN}`);
    assert.equal(Object.keys(recorded()), [OTHER]);
    rmSync(box.path(OTHER));
    box.ok("check --update-baseline");
    assert.equal(recorded(), {});
  },
);

warmScenario("a broken or newer baseline is named, and never written over", (box) => {
  box
    .write({ [PLAN]: plan, [BASELINE]: "<<<<<<<" })
    .fails(2, "check --update-baseline", /baseline\.json cannot be read/);
  box.write({ [BASELINE]: '{ "version": 2, "files": {} }' }).fails(2, "check", /newer planlint/);
});

warmScenario("a baseline follows its file through archive and rename, and not to a copy", (box) => {
  box.write({ ".planlintrc.yaml": "rules: { plan-pact/filename-matches-frontmatter: off }" });
  box.write({ [PLAN]: withoutGoals }).ok("check --update-baseline");
  box.commit().write({ [OTHER]: withoutGoals });
  assert.equal(box.rules(), [entry.rule]);
  rmSync(box.path(PLAN));
  assert.equal(box.rules(), []);
  box.commit().ok(`plan-pact archive ${OTHER}`);
  assert.equal(box.rules(), []);
  box.ok("check --update-baseline");
  const { files } = JSON.parse(box.read(BASELINE));
  assert.equal(files, { [OTHER.replace("plans/", "plans/archive/")]: [entry] });
});

warmScenario("a baseline knows a message by its earlier wording", (box) => {
  const schema = { properties: { a: { anyOf: [{ type: "string" }, { type: "number" }] } } };
  const pack = { name: "n", documents: { n: { files: ["*.md"], format: "markdown", schema } } };
  box.write({ ".planlintrc.json": JSON.stringify({ plugins: [pack] }) });
  assert.equal(box.write({ "a.md": "---\na: true\n---\n" }).rules(), ["n/frontmatter"]);
  const message = '"a" is true, but must match a schema in anyOf.';
  const files = { "a.md": [{ rule: "n/frontmatter", message }] };
  assert.equal(box.write({ [BASELINE]: JSON.stringify({ version: 1, files }) }).rules(), []);
});

warmScenario("a baseline of the first release hides the messages that were reworded", (box) => {
  const board = "qstack/compound_engineering/plans/offline-sync/board";
  const { log } = new Driver(box.copy("loop-plan").copy("qstack")).start();
  const config = ".git/optim-plans/config.json";
  const [sprint, loop] = ["sprints/search/LOOP_PLAN.md", "loops/flaky-tests/LOOP_PLAN.md"];
  box.edit(sprint, /(?<=^## .*4.*\n)/m, "\nLoop 9 is last.\n");
  box.edit(loop, "LOOP_TIMEOUT=2h", "LOOP_TIMEOUT=-1");
  box.write({
    ".planlintrc.yaml": "extends: [auto]",
    [`${board}.jsonl`]: '{"event":"board","format":1}\n',
    [log]: `oops\n${box.read(log)}`,
    [config]: '{ "language": "?" }',
  });
  const stored = [
    [sprint, "loop-plan/sprint-loops", '§4 names "Loop 9", which is no loop of §2.'],
    [loop, "loop-plan/terminator-bound", "LOOP_TIMEOUT is -1, which is no amount."],
    [log, "optim-plans/state", "This line is no JSON object."],
    [config, "optim-plans/state", '"language" is "?", which is no language tag.'],
    [
      `${board}-events.js`,
      "qstack/board-syntax",
      "The plan has both board-events.js and board.jsonl, so neither is folded.",
    ],
  ];
  const counts = () =>
    stored.map(([path, rule]) => box.rules([path]).filter((id) => id === rule).length);
  const before = counts();
  const files = Object.fromEntries(
    stored.map(([path, rule, message]) => [path, [{ rule, message }]]),
  );
  box.write({ [BASELINE]: JSON.stringify({ version: 1, files }) });
  assert.equal(
    counts(),
    before.map((count) => count - 1),
  );
});

warmScenario("an update says which file it wrote", (box) => {
  const { stderr } = box.write({ [PLAN]: withoutGoals }).ended(0, "check --update-baseline");
  assert.match(stderr, `${BASELINE} holds 1 diagnostic.`);
});

scenario("a rule that throws is neither recorded nor hidden", (box) => {
  box.write({
    [PLAN]: plan,
    ".planlintrc.yaml": "plugins: [./a.mjs]",
    "a.mjs": 'export default { name: "a", rules: { b: { create() { throw new Error("no"); } } } };',
  });
  const [{ rule, message }] = box.check("--update-baseline").diagnostics;
  assert.equal(JSON.parse(box.read(BASELINE)).files, {});
  box.write({ [BASELINE]: JSON.stringify({ version: 1, files: { [PLAN]: [{ rule, message }] } }) });
  assert.equal(box.rules(), ["a/b"]);
});

test.run();
