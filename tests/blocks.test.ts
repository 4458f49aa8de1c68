// What a pack of blocks gets beside its rules: commands, hook guards, a summary and config errors.
import { mkdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { resolve } from "node:path";
import { Ajv } from "ajv";
import { load } from "js-yaml";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { feature, FOLDER, SPEC, spec, TASKS, tasks, yaml } from "./feature.ts";
import { HookHost } from "./hook-host.ts";
import { ROOT, scenario, swap, warmScenario } from "./sandbox.ts";

warmScenario("tick follows the dependencies, and keeps every other byte", (box) => {
  const saved = `\uFEFF${tasks.replace("[x]", "[X]").replaceAll("\n", "\r\n")}`;
  box.copy("blocks").write({ [TASKS]: saved });
  box.fails(1, `feature tick ${TASKS} T003`, /T003 still needs T002/);
  box.fails(2, `feature tick ${TASKS} T020`, /"T020" is not an item that this command can take/);
  assert.is(box.ok(`feature tick ${FOLDER} t2`), "T002 is done.\n");
  assert.is(box.read(TASKS), swap(saved, "[ ] T002", "[X] T002"));
  assert.is(box.ok(`feature tick ${TASKS} T002`), "T002 is done already.\n");
  assert.equal(
    box.json(`feature next ${SPEC}`).ready.map(({ id, line }) => [id, line]),
    [["T003", 5]],
  );
  box.ok(`feature untick ${TASKS} T002`);
  assert.is(box.read(TASKS), saved);
  box.fails(2, "feature next features", /not a feature plan/);
});

warmScenario(
  "a folder is one plan, which is finished when its work and its lifecycle are",
  (box) => {
    const state = () =>
      box
        .json("status")
        .plans.map((plan) => [
          plan.path,
          plan.title,
          plan.state,
          plan.finished,
          plan.next?.command,
        ]);
    box.copy("blocks").edit(SPEC, "Draft", "Accepted");
    assert.equal(state(), [
      [FOLDER, "Export", "accepted", false, `planlint feature tick ${TASKS} T002`],
    ]);
    box.edit(SPEC, "Accepted", "Rejected");
    assert.equal(state(), [[FOLDER, "Export", "rejected", true, undefined]]);
    box.edit(SPEC, "Rejected", "Draft").edit(TASKS, /\[ \]/g, "[x]");
    assert.equal(state(), [
      [FOLDER, "Export", "draft", false, `planlint feature set-status ${SPEC} in-review`],
    ]);
  },
);

warmScenario("a step that would break the plan is refused", (box) => {
  box.copy("blocks").edit(SPEC, "Accountants", "TO BE DECIDED");
  box.fails(1, `feature set-status ${SPEC} in-review`, /"TO BE DECIDED" is not allowed/);
});

warmScenario(
  "an edit that breaks a sibling is that edit's error, and an old error is not",
  (box) => {
    const line = /- \*\*FR-002.*\n/.exec(spec)[0];
    const host = new HookHost(
      box.copy("blocks").edit(TASKS, "(FR-003)", "(FR-003, FR-009)").commit(),
    );
    box.edit(SPEC, `CSV.\n${line}`, "CSV.\n");
    for (const reason of [
      host.blocks("PostToolUse", host.edit(SPEC, `CSV.\n${line}`, "CSV.\n")),
      host.blocks("Stop"),
    ]) {
      assert.match(reason, /tasks\.md:4.*T002 cites FR-002/);
      assert.not.match(reason, "FR-009");
    }
    rmSync(box.path(SPEC));
    assert.match(host.blocks("Stop"), "The plan has no spec.");
  },
);

scenario("errors across files reach Stop from a pack in code too", (box) => {
  const kind = (name) => `${name}: { files: ["f/*/${name}.md"], format: "markdown" }`;
  box.write({
    ".planlintrc.yaml": "plugins: [./p.mjs]",
    "p.mjs": `export default { name: "p", documents: { ${kind("spec")}, ${kind("tasks")} }, rules: {
      beside: { documents: "p/tasks", create: ({ workspace, report }) => ({ Document() {
        if (!workspace.read("f/a/spec.md").includes("US1")) report({ message: "US1 is gone." }); } }) },
      across: { documents: "p/spec", checkSet({ documents: [a, b], report }) {
        if (a.sourceCode.text === b.sourceCode.text) report({ document: b, message: "A copy." }); } } } };`,
    "f/a/spec.md": "US1",
    "f/a/tasks.md": "For US1",
    "f/b/spec.md": "Other",
  });
  box.commit().write({ "f/a/spec.md": "Other" });
  assert.match(new HookHost(box).blocks("Stop"), /US1 is gone[^]*A copy/);
});

warmScenario("a number is free on every branch, and a dated name has none", (box) => {
  box.copy("blocks").commit().git("checkout", "-b", "side");
  box.write({ "features/007-größe/spec.md": spec }).commit().git("checkout", "main");
  box.write({ "features/2026-03-02-notes/a.txt": "" });
  assert.is(box.ok("new feature/spec pay"), "features/008-pay/spec.md\n");
  assert.match(box.read("features/008-pay/spec.md"), /^# 8\. Pay\n/);
  assert.equal(box.rules(), []);
  rmSync(box.path(".git"), { recursive: true });
  rmSync(box.path("features"), { recursive: true });
  assert.is(box.ok("new feature/spec first"), "features/001-first/spec.md\n");
});

warmScenario("a config replaces a built-in template", (box) => {
  const config = (entry) => box.write({ "team/preset.yaml": `templates: { ${entry} }` });
  box.write({
    ".planlintrc.yaml": "extends: [plan-pact, ./team/preset.yaml]",
    "team/adr.md": "# {{title}}\n",
  });
  config("plan-pact/adr: adr.md");
  assert.is(
    box.read(box.ok(["new", "plan-pact/adr", "a", "--title", "*A*"]).trim()),
    "# \\*A\\*\n",
  );
  config('plan-pact/adr: { path: "plans/{{number}}-{{topic}}.adr.md" }');
  assert.is(box.ok("new plan-pact/adr b"), "plans/1-b.adr.md\n");
  config("plan-pact/adr: none.md").fails(2, "new plan-pact/adr c", /team\/none\.md cannot be read/);
  config("plan-pact/ard: adr.md").fails(2, "check", /Did you mean "plan-pact\/adr"/);
  config("plan-pact/adr: adr.md").write({ "team/adr.md": "{{titel}}" });
  box.fails(2, "new plan-pact/adr c", /\{\{titel\}\}[^]*Did you mean "title"/);
});

for (const [from, to, expected] of [
  ["appendOnly", "appendOnley", /"documents.tasks.appendOnley" is not a known key[^]*"appendOnly"/],
  [
    "cites: { requirement",
    "cites: { requirment",
    /cites.requirment" is not a kind of item[^]*"requirement"/,
  ],
  ["'T\\d+'", "'T(\\d+'", /items.task.id" is not a valid regular expression: Unterminated group/],
  ["'T\\d+'", "'\\d*'", /items.task.id" matches an empty text/],
  ['"TO BE DECIDED"', '"\\bTBD"', /forbid\[0\]" has a control character/],
  ["states: [accepted]", "states: [acepted]", /frozen.states" has "acepted"[^]*"accepted"/],
  ["requires: [spec]", "requires: [specs]", /requires" has "specs"[^]*"spec"/],
  ['folder: "features/*"\n', "", /requires" needs a "folder"/],
  ['folder: "features/*"', 'folder: "feature/*"', /"folder" holds none of the pack's files/],
  ["      task:", "      table:", /items.table" needs another name/],
  ["{{number:3}}", "{{number:x}}", /has a number that cannot be filled in/],
  [
    "templates:",
    "rules: { covrage: { severity: error } }\ntemplates:",
    /no create function[^]*"coverage"/,
  ],
]) {
  warmScenario(`${JSON.stringify(to)} in a pack is a config error`, (box) => {
    box.copy("blocks").write({ "feature.yaml": swap(yaml, from, to) });
    box.fails(2, "check", new RegExp(`feature\\.yaml: [^]*${expected.source}`));
  });
}

scenario("a pack tunes a derived rule, and a custom rule visits the items", (box) => {
  box.copy("blocks").edit(TASKS, " (FR-002)", "");
  box.write({
    "feature.yaml": `${yaml}rules: { coverage: { severity: error } }\n`,
    ".planlintrc.yaml": "plugins: [./feature.yaml, ./team.mjs]",
    "team.mjs": `export default { name: "team", rules: { r: { create: ({ report }) => ({
      Task: (node) => node.done && report({ node, message: node.title }),
      DeclaredItem: (node) => node.key === "FR.3" && report({ node, message: node.kind }) }) } } };`,
  });
  assert.equal(
    box.check().diagnostics.map(({ severity, message }) => `${severity}: ${message}`),
    [
      "error: No task cites FR-002.",
      "error: requirement",
      "error: Write the rows in src/csv.ts (FR-001)",
    ],
  );
  assert.match(box.ok("explain feature/references"), /Invalid[^]*T1 Add src\/cart\.ts \(FR-2\)/);
});

scenario("the shipped schemas check a config and a pack, and init points to one", (box) => {
  const compile = (file) =>
    new Ajv({ strict: false }).compile(JSON.parse(readFileSync(file, "utf8")));
  box.ok("init");
  assert.not.match(box.read(".planlintrc.yaml"), "$schema");
  rmSync(box.path(".planlintrc.yaml"));
  mkdirSync(box.path("node_modules"));
  symlinkSync(ROOT, box.path("node_modules/planlint"));
  box.ok("init");
  const config = box.read(".planlintrc.yaml");
  const isConfig = compile(
    resolve(box.root, /^# yaml-language-server: \$schema=(.*)/.exec(config)[1]),
  );
  const isPack = compile(`${ROOT}/dist/pack.schema.json`);
  assert.ok(
    isConfig(load(config)) && isConfig({ rules: { "team/a": ["warn", {}] }, ignore: null }),
  );
  for (const wrong of [
    { rule: {} },
    { rules: { "qstack/refs": "loud" } },
    { settings: { "plan-pact": { dirs: "a" } } },
  ]) {
    assert.not.ok(isConfig(wrong), JSON.stringify(wrong));
  }
  assert.ok(isPack(feature));
  assert.not.ok(isPack(load(swap(yaml, "format: markdown", "format: html"))));
  assert.not.ok(isPack(load(swap(yaml, "checkbox", "checkbx"))));
});

test.run();
