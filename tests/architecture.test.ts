// Holds the promises of docs/architecture.md: who imports whom, and what a run loads.
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { execFileSync } from "node:child_process";
import { join, posix } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { HookHost } from "./hook-host.ts";
import { ORG, org, PLAN, plan } from "./plans.ts";
import { CLI, ROOT, scenario } from "./sandbox.ts";

const KERNEL = "packages/kernel/mod.ts";
const BRIEFING = "packages/briefing/mod.ts";
const BUILTINS = "packages/planlint/builtins.ts";
const ALLOWED = {
  "packages/kernel": [],
  "packages/markdown": [KERNEL],
  "packages/briefing": [KERNEL],
  "packages/editor": [KERNEL],
  "packages/agents": [KERNEL, BRIEFING],
  "packages/testing": [KERNEL, BUILTINS],
  "packages/cli": [
    KERNEL,
    BRIEFING,
    BUILTINS,
    "packages/editor/mod.ts",
    "packages/agents/hook/mod.ts",
    "packages/agents/mcp/mod.ts",
  ],
};

function sourcesIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .map((path) => [posix.join(folder, path), readFileSync(join(ROOT, folder, path), "utf8")]);
}

/** The project's own modules that a folder imports from outside itself. */
function importsOf(folder) {
  const all = sourcesIn(folder).flatMap(([path, text]) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]*\.ts|planlint[^"]*)"/g)].map(([, name]) =>
      name.startsWith(".") ? posix.join(path, "..", name) : name,
    ),
  );
  return [...new Set(all)].filter((path) => !path.startsWith(`${folder}/`)).sort();
}

test("a package imports only the doors of those below it", () => {
  for (const [folder, allowed] of Object.entries(ALLOWED)) {
    assert.equal(importsOf(folder), allowed.toSorted(), folder);
  }
});

test("a built-in pack imports only the public API", () => {
  for (const pack of readdirSync(join(ROOT, "rules"))) {
    assert.equal(
      importsOf(`rules/${pack}`).filter((name) => name !== "planlint/markdown"),
      ["planlint"],
    );
  }
});

test("the kernel names no protocol and no format", () => {
  const names = new RegExp([...readdirSync(join(ROOT, "rules")), "markdown"].join("|"), "i");
  const guilty = sourcesIn("packages/kernel").filter(([, text]) => names.test(text));
  assert.equal(
    guilty.map(([path]) => path),
    [],
  );
});

scenario("a run loads only the packs and libraries that it needs", (box) => {
  const probe = 'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")))';
  box.write({ [PLAN]: plan, [ORG]: org, "probe.cjs": probe });
  const loaded = (args, input) => {
    const { stderr } = box.run(args, { input, node: ["--require", box.path("probe.cjs")] });
    return stderr.match(
      /(?<=packs\/)[\w-]+|node_modules|ajv|micromark|parse5|briefing|mcp|editor/g,
    );
  };
  assert.equal(loaded(`check ${PLAN}`), ["plan-pact"]);
  assert.equal(loaded(`org-plan validate ${ORG}`), ["org-plan"]);
  const host = new HookHost(box);
  assert.equal(loaded("hook claude", host.payload("PreToolUse", host.save("a.ts", ""))), [
    "optim-plans",
  ]);
  assert.ok(loaded("mcp", "").includes("node_modules"));
});

scenario("it runs the same where the saved bytecode is missing or does not fit", (box) => {
  const expected = box.copy("drifted").exits(1, "check");
  assert.is(box.exits(1, "check", { node: ["--no-opt"] }), expected);
  cpSync(join(ROOT, "dist"), box.path("dist"), {
    recursive: true,
    filter: (path) => !path.endsWith(".cache"),
  });
  const run = () =>
    execFileSync(process.execPath, ["dist/cli.cjs"], { cwd: box.root, encoding: "utf8" });
  assert.throws(run, ({ stdout }) => stdout === expected);
});

scenario("a check compiles nothing but its binary", (box) => {
  const probe = `const { prototype } = require("node:module");
    const compile = prototype._compile;
    prototype._compile = function (...args) { console.error(args[1]); return compile.apply(this, args); };`;
  box.write({ [PLAN]: plan, "probe.cjs": probe });
  assert.is(box.run("check", { node: ["--require", box.path("probe.cjs")] }).stderr, `${CLI}\n`);
});

test.run();
