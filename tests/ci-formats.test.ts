import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PLAN, plan, withoutGoals } from "./plans.ts";
import { ROOT, warmScenario } from "./sandbox.ts";

const SCHEMA = "node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
// It is a draft-04 schema that uses nothing which later drafts changed, but for these two keys.
const { $schema, id, ...schema } = JSON.parse(readFileSync(join(ROOT, SCHEMA), "utf8"));
const isSarif = addFormats(new Ajv({ unicodeRegExp: false, strict: false })).compile(schema);

const FOLDER = "a,b: 100% 计划#";
const LOUD = `export default { name: "p", rules: { r: { severity: "warn", why: "x".repeat(2000),
  create: (context) => ({ Document: (node) => context.report({ node, message: "50%\\r\\n::stop::[a](b) {0}" }) }) } } };`;

function nested(box) {
  return box
    .write({
      [`${FOLDER}/${PLAN}`]: withoutGoals,
      [`${FOLDER}/plans/2026-03-03-empty.plan.md`]: "",
      [`${FOLDER}/.planlintrc.yaml`]: "{ extends: plan-pact, plugins: [./p.mjs] }",
      [`${FOLDER}/p.mjs`]: LOUD,
    })
    .commit();
}

warmScenario(
  "annotations name files from the top of the repository, and escape all text",
  (box) => {
    const lines = nested(box).exits(1, "check --format github", { cwd: FOLDER }).split("\n");
    const file = `file=a%2Cb%3A 100%25 计划#/${PLAN}`;
    assert.ok(
      lines.includes(
        `::warning ${file},line=1,endLine=1,col=1,endColumn=1,title=p/r::50%25%0D%0A::stop::[a](b) {0}`,
      ),
    );
    assert.is(lines.filter((line) => line.startsWith("::error file=")).length, 2);
    assert.equal(lines.slice(3), ["Checked 2 files: 2 errors, 1 warning.", ""]);
  },
);

warmScenario("SARIF is valid, describes each rule, and places each result", (box) => {
  nested(box);
  for (const cwd of [".", FOLDER]) {
    const log = JSON.parse(box.exits(1, "check --format sarif", { cwd }));
    assert.ok(isSarif(log), JSON.stringify(isSarif.errors));
    const [{ tool, results }] = log.runs;
    for (const [index, diagnostic] of box.check().diagnostics.entries()) {
      const { ruleIndex, level, locations } = results[index];
      const { artifactLocation, region } = locations[0].physicalLocation;
      const { id, shortDescription, fullDescription, help } = tool.driver.rules[ruleIndex];
      assert.equal(
        [id, level, decodeURIComponent(artifactLocation.uri)],
        [diagnostic.rule, diagnostic.severity, diagnostic.path],
      );
      assert.equal(Object.values(region), [
        diagnostic.line,
        diagnostic.column,
        diagnostic.endLine,
        diagnostic.endColumn,
      ]);
      assert.ok(shortDescription.text && help.text && fullDescription.text.length <= 1024);
    }
    assert.match(results.find(({ ruleId }) => ruleId === "p/r").message.text, "\\[a\\](b) {{0}}");
  }
});

warmScenario("a clean run is valid SARIF with no result", (box) => {
  const log = JSON.parse(box.write({ [PLAN]: plan }).ok("check --format sarif"));
  assert.ok(isSarif(log));
  assert.equal(log.runs[0].results, []);
  assert.not.ok(isSarif({ ...log, runs: [{}] }));
});

warmScenario(
  "a SARIF fingerprint stays when its line moves, and differs between results",
  (box) => {
    const fingerprints = () =>
      JSON.parse(box.exits(1, "check --format sarif")).runs[0].results.map(
        (result) => result.partialFingerprints["planlint/v1"],
      );
    box.write({ [PLAN]: withoutGoals }).edit(PLAN, "## Inspiration", "## Origin");
    const before = fingerprints();
    assert.is(new Set(before).size, 2);
    box.write({ [PLAN]: `\n\n${box.read(PLAN)}` });
    assert.equal(fingerprints(), before);
  },
);

warmScenario("SARIF lists at most 25,000 results, errors first, and says so", (box) => {
  const pack = `export default { name: "p", documents: { n: { files: ["*.md"], format: "markdown" } },
    rules: { r: { severity: "warn", documents: "p", create: ({ report }) => ({ Document(node) {
      for (let n = 0; n < 4500; n++) report({ node, message: "{" + n }); } }) } } };`;
  box.write({ ".planlintrc.yaml": "plugins: [./p.mjs]", "p.mjs": pack, [PLAN]: withoutGoals });
  for (const name of "abcdef") box.write({ [`${name}.md`]: "# A\n" });
  const [{ results, invocations }] = JSON.parse(box.exits(1, "check --format sarif")).runs;
  assert.equal([results.length, results[0].level], [25_000, "error"]);
  assert.match(results[1].message.text, /^\{\{\d+$/);
  assert.match(invocations[0].toolExecutionNotifications[0].message.text, "25000 of 27001");
});

test.run();
