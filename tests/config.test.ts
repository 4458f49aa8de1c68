import { rmSync } from "node:fs";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { ORG, org, PLAN, plan, withoutGoals } from "./plans.ts";
import { scenario, swap, warmScenario } from "./sandbox.ts";

const RULE = "plan-pact/required-sections";
const RC = ".planlintrc.yaml";
const severities = (box, args) => box.check(args).diagnostics.map(({ severity }) => severity);

const lenient = JSON.stringify({ rules: { [RULE]: "warn" } });
const CONFIGS = {
  ".planlintrc.yml": `\uFEFFrules:\r\n  ${RULE}: warn\r\nignore:\r\n`,
  ".planlintrc.yaml": `rules: { <<: { ${RULE}: warn } }`,
  ".planlintrc.json": `// Ours.\n${lenient.replace(":", ": /* see https://example.com */")}`,
  "package.json": `\uFEFF{ "//": "a", "//": "b", "planlint": ${lenient} }`,
  "planlint.config.js": `module.exports = ${lenient};`,
  "planlint.config.mjs": `export default ${lenient};`,
  "planlint.config.ts": `export default ${lenient} as object;`,
};
for (const [name, text] of Object.entries(CONFIGS)) {
  scenario(`${name} is found from a folder below`, (box) => {
    box.write({ [name]: text, [PLAN]: withoutGoals });
    const [diagnostic] = box.check([], { cwd: "plans" }).diagnostics;
    assert.equal([diagnostic.severity, diagnostic.path], ["warning", PLAN.slice(6)]);
  });
}

scenario("a config takes in the file that its $import names", (box) => {
  box.write({ [RC]: "$import: ./team.json", "team.json": lenient, [PLAN]: withoutGoals });
  assert.equal(severities(box), ["warning"]);
});

const BROKEN = [
  ["extend: [auto]", /\.planlintrc\.yaml: "extend" is not a known key.*\n.*"extends"/],
  ["extends: [plan-pakt]", /preset "plan-pakt".*\n.*"plan-pact"/],
  ["extends: [./.planlintrc.yaml]", /goes in a circle/],
  ["plugins: [./none.ts]", /pack "\.\/none\.ts" was not found/],
  ["rules: { flip-count: off }", /"plan-pact\/flip-count"/],
  [`rules: { ${RULE}: warning }`, /"warning".*\n.*warn/],
  [`rules: { ${RULE}: [warn, { alias: {} }] }`, /"aliases"/],
  ["rules: { plan-pact/flip-count: [warn, { max: 1 }] }", /max" is not a known key/],
  ["settings: { plan-pact: { human: [ana] } }", /"humans"/],
  ["settings: { plan-pact: { humans: ana } }", /must be a list/],
  ["settings: { planpact: {} }", /"plan-pact"/],
  [
    "overrides: [{ files: a, rules: { org-plan/skils: off } }]",
    /overrides\[0\].*\n.*org-plan\/skills/,
  ],
  ["a: 1\nrules: [", /\.planlintrc\.yaml cannot be loaded: .* line \d/],
  ["- auto", /must be a mapping/],
];
for (const [text, message] of BROKEN) {
  scenario(`a config with ${text} is refused`, (box) => {
    box.write({ [RC]: text, [PLAN]: plan }).fails(2, "check", message);
  });
}

scenario("later layers win, and config says which one did", (box) => {
  box.write({
    [PLAN]: withoutGoals,
    "team/base.yaml": `extends: [plan-pact]\nrules: { ${RULE}: [off, { aliases: { Goals: [Ziele] } }] }`,
    [RC]: `extends: [./team/base.yaml]\noverrides: [{ files: plans/, rules: { ${RULE}: warn } }]`,
  });
  assert.equal(severities(box), ["warning"]);
  assert.equal(box.json(["config", PLAN]).rules[RULE], {
    value: "warn",
    options: { aliases: { Goals: ["Ziele"] } },
    source: `${RC} overrides`,
  });
  assert.match(box.ok("config"), /required-sections +\(team\/base\.yaml\) +off/);
});

scenario("an alias lets the other rules find a section too", (box) => {
  box.write({
    [RC]: `rules: { ${RULE}: [error, { aliases: { Decision Register: [决策表] } }] }`,
    [PLAN]: swap(swap(plan, "## Decision Register", "## 决策表"), "| BM25 | 0", "| BM25 | x"),
  });
  assert.equal(box.rules(), ["plan-pact/decision-register"]);
});

scenario(
  "--preset replaces extends, and the other protocol's rules may stay in the config",
  (box) => {
    box.write({ [RC]: `extends: [plan-pact]\nrules: { ${RULE}: warn }`, [PLAN]: plan, [ORG]: org });
    assert.equal(box.checked("--preset org-plan"), [ORG]);
    assert.equal(box.checked("--preset agent-team"), [ORG, PLAN]);
  },
);

scenario("strict promotes warnings, but not those about the log's past", (box) => {
  const late = swap(plan, "- 2026-03-03", "- 2026-03-01");
  box.write({ [PLAN]: swap(late, "type: plan", "type: spec") });
  assert.equal(severities(box), ["warning", "warning"]);
  assert.equal(severities(box, "--preset strict"), ["error", "warning"]);
});

scenario("a config named with --config governs from the working directory", (box) => {
  box.write({
    "ci/lint.yaml": "settings: { plan-pact: { dir: ./docs/plans/ } }",
    [`docs/${PLAN}`]: plan,
  });
  assert.equal(box.rules(), ["plan-pact/location"]);
  assert.equal(box.rules("--config ci/lint.yaml"), []);
  box.fails(2, "check --config none.yaml", /none\.yaml does not exist/);
});

scenario("a package.json that is no config is not read as one", (box) => {
  box.write({
    "package.json": '{ "devDependencies": { "planlint": "1" } }',
    "a/package.json": "{",
  });
  box.fails(2, "check", /No plans were found/);
});

scenario("init names the protocols in use, keeps lookalikes out, and never overwrites", (box) => {
  box.write({ [PLAN]: plan, "plans/road [map].md": "# Roadmap\n" });
  assert.equal(box.json("init").presets, ["plan-pact"]);
  assert.equal(box.checked(), [PLAN]);
  box.fails(1, "init", /has a config already/);
});

for (const [name, text] of Object.entries({
  "config.js": 'require("fs").writeFileSync("ran", "");',
  "config.ts": "export default {",
  "config.yml": "cosmiconfig: { searchPlaces: [other.yml] }",
})) {
  scenario(`another tool's .config/${name} is neither run nor read`, (box) => {
    box.write({ [`.config/${name}`]: text, [RC]: lenient, [PLAN]: withoutGoals });
    assert.equal(severities(box), ["warning"]);
    assert.not.ok(box.has("ran"));
  });
}

scenario("a folder in the settings is a name, not a glob", (box) => {
  for (const dir of ["a [b]", "c|d", "(e)+{f,g}", "!h"]) {
    box.write({
      [RC]: JSON.stringify({ extends: "plan-pact", settings: { "plan-pact": { dir } } }),
    });
    assert.equal(box.write({ [`${dir}/a.md`]: plan }).checked(), [`${dir}/a.md`]);
  }
});

scenario("[!x] in a glob matches all but x", (box) => {
  box.write({ [RC]: 'ignore: ["plans/[!2]*"]', [PLAN]: plan, "plans/a.plan.md": plan });
  assert.equal(box.checked(), [PLAN]);
});

scenario("an ignore holds for a named file that has a config of its own", (box) => {
  box.write({ [RC]: "ignore: [app/**]", [`app/${RC}`]: "{}", [`app/${PLAN}`]: withoutGoals });
  assert.equal(box.checked(`app/${PLAN}`), []);
  assert.equal(box.rules(PLAN, { cwd: "app" }), [RULE]);
});

scenario("all applies where no pack is named, and init names what it found", (box) => {
  assert.match(box.ok("init"), /^Found no plans\.\n.* extends all\./);
  rmSync(box.path(".planlintrc.yaml"));
  box.fails(2, "check", /^.*Looked for the files of adr, .* and superpowers\.\n.*\n +plugins: /);
  box
    .copy("adr")
    .copy("kiro")
    .write({ [PLAN]: plan });
  assert.is(box.checked().length, 6);
  assert.match(box.ok("init"), "Found plans of plan-pact, kiro and adr.");
  for (const config of ["", "rules: {}", "ignore: [vendor]"])
    assert.is(box.write({ ".planlintrc.yaml": config }).checked().length, 6, config);
  assert.equal(box.write({ ".planlintrc.yaml": "extends: [auto]" }).checked(), [PLAN]);
});

scenario("the config that an empty run suggests works", (box) => {
  const [config] = /plugins: .*/.exec(
    box.write({ "docs/plans/a.md": "# A\n" }).run("check").stderr,
  );
  assert.equal(box.write({ ".planlintrc.yaml": config }).checked(), ["docs/plans/a.md"]);
});

scenario("a user's pack wins the name and the files of a newer built-in pack", (box) => {
  const pack = (name) =>
    `{ name: ${name}, documents: { a: { files: [docs/adr/0001*], format: markdown } } }`;
  const claims = (config) =>
    box
      .write({ ".planlintrc.yaml": config })
      .check()
      .files.map((file) => file.pack);
  box.copy("adr");
  assert.equal(claims(`{ extends: [adr], detect: [${pack("mine")}] }`), ["mine", "adr"]);
  assert.equal(claims(`{ extends: [all], plugins: [${pack("adr")}] }`), ["adr"]);
});

warmScenario("a severity that the config sets holds for reports that would only warn", (box) => {
  box.copy("blocks").edit("features/001-export/tasks.md", "[ ] T003", "[x] T003");
  const severities = () => box.check().diagnostics.map(({ severity }) => severity);
  assert.equal(severities(), ["warning"]);
  box.write({
    ".planlintrc.yaml": "plugins: [./feature.yaml]\nrules: { feature/dependencies: error }",
  });
  assert.equal(severities(), ["error"]);
});

scenario("a config that is not UTF-8 is refused", (box) => {
  box.write({ ".planlintrc.yaml": Buffer.from("ignore: [café]\n", "latin1") });
  box.fails(2, "check", /not valid UTF-8/);
});

scenario("no plan is no failure where a protocol's tool has made its folder", (box) => {
  box.exits(2, "check");
  box.write({ "openspec/config.yaml": "" }).ok("check");
  box.commit().exits(2, "audit --strict --since HEAD");
});

test.run();
