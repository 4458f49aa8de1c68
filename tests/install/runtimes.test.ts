// Installs the tarball under other runtimes and package managers, which come from conda-forge.
import { execFileSync, spawnSync } from "node:child_process";
import { delimiter } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import manifest from "../../package.json" with { type: "json" };
import { PLAN, withoutGoals } from "../plans.ts";
import { ROOT, Sandbox, scenario } from "../sandbox.ts";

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
  run(ROOT, ["npm", "pack", "--ignore-scripts", "--pack-destination", tools.root]);
});
test.after(() => tools.remove());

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
