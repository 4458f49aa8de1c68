// Installs the package as a user would, which needs the npm registry.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { PLAN, withoutGoals } from "../plans.ts";
import { ROOT, scenario } from "../sandbox.ts";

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

const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "a tarball": (box) =>
    box.path(npm(ROOT, "pack", "--pack-destination", box.root).trim().split("\n").at(-1)),
  "a Git URL": () => `git+file://${ROOT}`,
};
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
    npm(box.root, "install", source(box));
    const options = { cwd: box.root, encoding: "utf8" };

    const { stdout } = spawnSync(
      box.path("node_modules/.bin/planlint"),
      ["--format=json"],
      options,
    );
    const rules = JSON.parse(stdout).diagnostics.map(({ rule }) => rule);
    assert.equal(rules, ["team/banned", "plan-pact/required-sections"]);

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
  npm(box.root, "install", SOURCES["a tarball"](box), "@types/node@20");
  const run = (program, line) =>
    execFileSync(program, line.split(" "), { cwd: box.root, encoding: "utf8" });

  const flags = "--strict --module nodenext --allowImportingTsExtensions --noEmit";
  assert.is(run(join(ROOT, "node_modules/.bin/tsc"), `${flags} lint/pack.test.ts`), "");
  assert.match(
    run(process.execPath, "--import tsx --test-reporter=tap lint/pack.test.ts"),
    "# pass 5",
  );
  const planlint = box.path("node_modules/.bin/planlint");
  assert.is(run(planlint, "new madr/decision cache"), "docs/decisions/0001-cache.md\n");
  assert.match(run(planlint, "check"), "Checked 1 file: no problems.");
});

test.run();
