// Installs the package as a user would, which needs npm's registry, and micromamba for
// the other runtimes.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import manifest from "../../package.json" with { type: "json" };
import { PLAN, withoutGoals } from "../plans.ts";
import { ROOT, Sandbox, scenario } from "../sandbox.ts";

const RULE = `import { definePack } from "planlint";
import { titleKey } from "planlint/markdown";

export default definePack({
  name: "team",
  rules: {
    banned: {
      options: { word: { type: "string", default: "aims" } },
      create: (context) => ({
        Section(node) {
          if (titleKey(node.title) === context.options.word.toLowerCase()) {
            context.report({ node, message: "Banned." });
          }
        },
        Decision: ({ choice }) => void choice.length,
      }),
    },
  },
});
`;
const MISTYPED = `import { definePack } from "planlint";
definePack({ name: "a", rules: { b: { create: () => ({ Sectoin() {} }) } } });
definePack({ name: "a", rules: { b: { options: { c: { type: "string" } }, create: (c) => (c.options.d, {}) } } });
`;

const PROGRAMS = ["nodejs=24", "deno=2", "pnpm=10"];
const PROJECT = {
  "package.json": '{ "type": "module" }',
  "planlint.config.ts": `import { defineConfig } from "planlint";
    import team from "./lint/team.ts";
    export default defineConfig({ plugins: [team] });`,
  "lint/team.ts": `import { definePack } from "planlint/authoring";
    const message: string = "Banned.";
    export default definePack({
      name: "team",
      rules: {
        banned: {
          documents: "plan-pact/plan",
          examples: { valid: ["## Goals"], invalid: ["## Aims"] },
          create: (context) => ({
            Section: (node) => void (node.title === "Aims" && context.report({ node, message })),
          }),
        },
      },
    });`,
  "lint/team.test.ts": `import { test } from "node:test";
    import { testPack } from "planlint/testing";
    import team from "./team.ts";
    testPack(team, test);`,
  [PLAN]: withoutGoals,
};

const tools = new Sandbox();
const tarball = tools.path(`planlint-${manifest.version}.tgz`);
const withTools = {
  ...process.env,
  PATH: [tools.path("env/bin"), process.env.PATH].join(delimiter),
};

function run(cwd, [program, ...args], env = process.env) {
  return execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });
}

function assertLints(box, [program, ...args], env) {
  const options = { cwd: box.root, env, encoding: "utf8" };
  const { stdout, stderr } = spawnSync(program, [...args, "--format=json"], options);
  assert.is(stderr, "");
  assert.equal(
    JSON.parse(stdout).diagnostics.map(({ rule }) => rule),
    ["team/banned", "plan-pact/required-sections"],
  );
}

test.before(() => {
  const create = ["micromamba", "create", "--yes", "--channel", "conda-forge", "--prefix"];
  run(ROOT, [...create, tools.path("env"), ...PROGRAMS]);
  run(ROOT, ["npm", "pack", "--pack-destination", tools.root]);
});
test.after(() => tools.remove());

test("the tarball passes publint, and holds only the build and the user's papers", () => {
  run(ROOT, ["npx", "publint", "--strict", tarball]);
  const files = run(ROOT, ["tar", "--list", "--file", tarball]).trim().split("\n");
  assert.equal(
    files.filter((file) => !/^package\/dist\/.*\.(?:cjs|cjs\.map|json|d\.ts)$/.test(file)).sort(),
    ["CHANGELOG.md", "LICENSE", "README.md", "dist/LICENSE.commander", "package.json"].map(
      (file) => `package/${file}`,
    ),
  );
});

const SOURCES = { "a tarball": tarball, "a Git URL": `git+file://${ROOT}` };
for (const [index, [name, source]] of Object.entries(SOURCES).entries()) {
  scenario(`installed from ${name}, it lints with a typed TypeScript rule`, (box) => {
    box.write({
      "package.json": JSON.stringify({ type: ["commonjs", "module"][index] }),
      "planlint.config.ts": `import { defineConfig } from "planlint";
        export default defineConfig({ plugins: ["./team.ts"] });`,
      "team.ts": RULE,
      "mistyped.ts": MISTYPED,
      [PLAN]: withoutGoals,
    });
    run(box.root, ["npm", "install", source]);
    const options = { cwd: box.root, encoding: "utf8" };

    assertLints(box, ["node_modules/.bin/planlint"]);

    const flags = ["--noEmit", "--strict", "--module", "nodenext", "team.ts", "mistyped.ts"];
    const errors = spawnSync(join(ROOT, "node_modules/.bin/tsc"), flags, options).stdout;
    assert.equal(errors.match(/^\S+\(\d+/gm), ["mistyped.ts(2", "mistyped.ts(3"], errors);
  });
}

scenario("the MADR pack compiles, passes its tests and lints, against the tarball", (box) => {
  box.write({
    "package.json": '{ "type": "module" }',
    ".planlintrc.yaml": "extends: ./lint/preset.yaml",
  });
  cpSync(join(ROOT, "examples/madr"), box.path("lint"), { recursive: true });
  run(box.root, ["npm", "install", tarball, "tsx", "@types/node@20"]);
  const say = (program, line) => run(box.root, [program, ...line.split(" ")]);

  const flags = "--strict --module nodenext --allowImportingTsExtensions --noEmit";
  assert.is(say(join(ROOT, "node_modules/.bin/tsc"), `${flags} lint/pack.test.ts`), "");
  assert.match(
    say(process.execPath, "--import tsx --test-reporter=tap lint/pack.test.ts"),
    "# pass 4\n# fail 0",
  );
  const planlint = box.path("node_modules/.bin/planlint");
  assert.is(say(planlint, "new madr/decision cache"), "docs/decisions/0001-cache.md\n");
  assert.match(say(planlint, "check"), "Checked 1 file: no problems.");
});

scenario("it lints with a TypeScript config on Node 24 and on Deno", (box) => {
  box.write(PROJECT);
  assert.match(run(box.root, ["node", "--version"], withTools), /^v24\./);
  run(box.root, ["npm", "install", tarball], withTools);
  assertLints(box, ["node_modules/.bin/planlint"], withTools);
  assertLints(box, ["deno", "run", "--allow-all", "node_modules/planlint/dist/cli.cjs"], withTools);
});

scenario("a config imports planlint from a global install, and under npx", (box) => {
  run(tools.root, ["npm", "install", "--global", "--prefix", tools.path("global"), tarball]);
  for (const type of ["module", "commonjs"]) {
    box.write({ ...PROJECT, "package.json": JSON.stringify({ type }) });
    for (const env of [process.env, withTools]) {
      assertLints(box, [tools.path("global/bin/planlint")], env);
    }
  }
  assertLints(box, ["npx", "--yes", "--loglevel=error", "--package", tarball, "planlint"]);
});

scenario("under pnpm it lints, and a pack is tested as the docs say", (box) => {
  box.write(PROJECT);
  run(box.root, ["pnpm", "add", "--save-dev", tarball, "tsx"], withTools);
  assertLints(box, ["pnpm", "exec", "planlint"], withTools);
  const command = ["node", "--import", "tsx", "--test-reporter=tap", "lint/team.test.ts"];
  assert.match(run(box.root, command, withTools), "# pass 2");
});

test.run();
