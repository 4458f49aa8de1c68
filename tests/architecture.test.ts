// Holds the promises of docs/architecture.md: who imports whom, and what a run loads.
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "uvu";
import * as assert from "uvu/assert";
import { completePack } from "#config";
import { defaultsOf } from "#kernel";
import { findCycles } from "#plan";
import { builtins } from "../packages/planlint/builtins.ts";
import tsconfig from "../tsconfig.json" with { type: "json" };
import { HookHost } from "./hook-host.ts";
import { ORG, org, PLAN, plan } from "./plans.ts";
import { ROOT, scenario } from "./sandbox.ts";

/** A package may import only from the lines below its own. */
const LAYERS = [
  ["standalone", "vscode"],
  ["cli"],
  ["agents", "editor", "testing"],
  ["planlint"],
  ["rules", "presets"],
  ["authoring", "status", "review", "prior-art"],
  ["trace"],
  ["corpus"],
  ["commands"],
  ["shared-rules"],
  ["history"],
  ["markdown"],
  ["blocks"],
  ["config"],
  ["plan"],
  ["git"],
  ["files", "schema"],
  ["kernel"],
];
const IMPORT = /^(?:import|export) (?!type )[^;]*? from "([^"]+)"|\blazy<.*>\(\s*"([^"]+)"/gm;
const { paths } = tsconfig.compilerOptions;

const sources = ["packages", "rules", "presets"]
  .flatMap((top) => readdirSync(join(ROOT, top), { recursive: true }).map((p) => `${top}/${p}`))
  .filter((path) => /(?<!\.test)\.ts$/.test(path))
  .map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

/** Every import but those of types: the name as written, and the file if it is one of ours. */
const imports = sources.flatMap(({ path, text }) =>
  [...text.matchAll(IMPORT)].map(([, imported, lazy]) => {
    const name = imported ?? lazy;
    const to = /^\..*\.ts$/.test(name) ? posix.join(path, "..", name) : paths[name]?.[0].slice(2);
    return { from: path, name, to };
  }),
);
const internal = imports.filter(({ to }) => to);

const packageOf = (path) => path.replace(/^packages\//, "").split("/")[0];
const layerOf = (path) => LAYERS.findIndex((names) => names.includes(packageOf(path)));
const shown = (list) => list.map(({ from, name }) => `${from} imports ${name}`);

test("packages import one way", () => {
  assert.equal(
    sources.filter(({ path }) => layerOf(path) === -1),
    [],
  );
  const crossing = internal.filter(({ from, to }) => packageOf(from) !== packageOf(to));
  assert.ok(crossing.length > 100);
  assert.equal(shown(crossing.filter(({ from, to }) => layerOf(from) >= layerOf(to))), []);
});

test("a package is imported by its name, so that the build has one copy of it", () => {
  const byPath = internal.filter(
    ({ from, to, name }) =>
      name.startsWith(".") && to.startsWith("packages/") && packageOf(from) !== packageOf(to),
  );
  assert.equal(shown(byPath), []);
});

test("the files and folders inside a package import one way", () => {
  const edges = new Map();
  for (const { from, to } of internal) {
    // An import is an edge between the two siblings at which the paths part.
    const [source, target] = [from.split("/"), to.split("/")];
    const depth = source.findIndex((part, index) => part !== target[index]) + 1;
    const [a, b] = [source, target].map((parts) => parts.slice(0, depth).join("/"));
    if (depth > 2) edges.set(a, [...(edges.get(a) ?? []), b]);
  }
  assert.ok(edges.get("packages/kernel/lint").includes("packages/kernel/text"));
  assert.equal(
    findCycles([...edges.keys()], (node) => edges.get(node) ?? []),
    [],
  );
});

test("a built-in pack imports only the public entries for authors", () => {
  const packOf = (path) => path.split("/", 2).join("/");
  const leaving = internal.filter(
    ({ from, to }) => from.startsWith("rules/") && packOf(from) !== packOf(to),
  );
  assert.equal([...new Set(leaving.map(({ name }) => name))].sort(), [
    "planlint/authoring",
    "planlint/markdown",
  ]);
});

function kernelFilesWith(pattern) {
  return sources
    .filter(({ path, text }) => packageOf(path) === "kernel" && pattern.test(text))
    .map(({ path }) => path);
}

test("the kernel names no protocol and no format", () => {
  const names = [...readdirSync(join(ROOT, "rules")), "markdown"];
  assert.equal(kernelFilesWith(new RegExp(`\\b(?:${names.join("|")})`, "i")), []);
});

test("only the git package talks to Git", () => {
  const calls = /\.(?:answer|ask|records)\(|spawnSync\("git"/;
  const callers = sources.filter(({ text }) => calls.test(text)).map(({ path }) => packageOf(path));
  assert.equal([...new Set(callers)], ["git"]);
});

test("the kernel has no disk, Git or clock", () => {
  assert.equal(
    kernelFilesWith(/"node:(?!path"|module")|Date\.now|new Date\(\)|performance\.|process\.cwd/),
    [],
  );
});

test("a built-in pack is what its outline says, and its rules are for its own files", () => {
  const places = ({ documents, settings }) =>
    Object.entries(documents).map(([kind, { files, inFolder, base }]) => [
      kind,
      {
        files: typeof files === "function" ? files(defaultsOf(settings ?? {})) : files,
        inFolder,
        base,
      },
    ]);
  for (const [name, outline] of builtins.packs) {
    const pack = outline.load();
    const rules = Object.entries(completePack(pack, builtins.formats, name).pack.rules);
    assert.equal(
      [pack.name, pack.settings, places(pack)],
      [name, outline.settings, places(outline)],
    );
    assert.is(
      rules.some(([, rule]) => rule.checkWrite),
      outline.hasGate !== undefined,
    );
    const own = [name, ...Object.keys(pack.documents).map((kind) => `${name}/${kind}`)];
    const isForOthers = ({ documents, checkWrite }) =>
      documents ? [documents].flat().some((kind) => !own.includes(kind)) : !checkWrite;
    assert.equal(
      rules.filter(([, rule]) => isForOthers(rule)).map(([id]) => id),
      [],
    );
  }
});

const PROBE = 'process.on("exit", () => console.error(Object.keys(require.cache).join("\\n")))';

scenario("a run loads only the packs and libraries that it needs", (box) => {
  box.write({ [PLAN]: plan, [ORG]: org, "probe.cjs": PROBE });
  const loaded = (args, input) => {
    const { stderr } = box.run(args, { input, node: ["--require", box.path("probe.cjs")] });
    const parts = /(?<=packs\/|node_modules\/)(?!ajv-formats|ajv\/dist\/runtime)[\w-]+|corpus|mcp/g;
    return [...new Set(stderr.replaceAll(ROOT, "").match(parts))].sort();
  };
  assert.equal(loaded(`check ${PLAN}`), ["js-yaml", "plan-pact"]);
  assert.equal(loaded(`org-plan validate ${ORG}`), ["org-plan"]);
  const host = new HookHost(box);
  assert.equal(loaded("hook claude", host.payload("PreToolUse", host.save("a.ts", ""))), []);
  assert.ok(loaded("mcp", "").includes("mcp"));
});

scenario("a hook on a file of code loads neither the plan model nor cosmiconfig", (box) => {
  box.write({ [PLAN]: plan, ".planlintrc.yaml": "extends: [all]\n", "probe.cjs": PROBE });
  const host = new HookHost(box);
  const loaded = (event, path) => {
    const input = host.payload(event, host.save(path, plan));
    const { stderr } = box.run("hook claude", { input, node: ["-r", box.path("probe.cjs")] });
    return [...new Set(stderr.match(/(?<=dist.)(?:model|judge)|cosmiconfig/g))].sort();
  };
  for (const event of ["PreToolUse", "PostToolUse"]) {
    assert.equal(loaded(event, "a.ts"), []);
    assert.equal(loaded(event, PLAN), ["judge", "model"]);
  }
  // A gate there would never be asked.
  assert.not(Object.values(builtins.shared.load().rules).some(({ checkWrite }) => checkWrite));
});

test.run();
