// Builds dist/: the core, and a file for each other package and each pack.
// docs/architecture.md gives the reasons.
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { build } from "esbuild";
import type { BuildOptions, Plugin } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import tsconfig from "../../tsconfig.json" with { type: "json" };
import { load } from "js-yaml";

const checklist = load(readFileSync("rules/checklist/pack.yaml", "utf8"));
writeFileSync("rules/checklist/pack.generated.json", JSON.stringify(checklist));
// These two load every pack, so that file has to be there first.
const { writeEditorSchemas } = await import("./editor-schemas.ts");
const { precompileSchemas } = await import("./precompile.ts");

const { "#packs/*": packs, "#schemas": schemas, ...packages } = tsconfig.compilerOptions.paths;
const sources = Object.entries(packages).map(([name, [source = ""]]) => ({ name, source }));
const CORE_FILE = "packages/planlint/core.ts";
/** The packages that it exports. */
const CORE: string[] = readFileSync(CORE_FILE, "utf8").match(/(?<=from ")[^"]+/g) ?? [];
const others = sources.filter(({ name }) => !CORE.includes(name));

/**
 * Commander is the one library that is bundled. It loads node:child_process for subcommands that
 * are programs of their own. We have none, and loading it costs every run 10 to 20 ms.
 */
const commanderWithoutSpawn: Plugin = {
  name: "commander-without-spawn",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:child_process$/ }, ({ path, importer }) =>
      importer.includes("commander") ? { path, namespace: "left-out" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "left-out" }, () => ({ contents: "" }));
  },
};

mkdirSync("dist/types", { recursive: true });
for (const name of readdirSync("dist")) {
  if (name !== "types") rmSync(`dist/${name}`, { recursive: true });
}

const options: BuildOptions = {
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  define: { "import.meta.filename": "__filename" },
  // Compiling is a quarter of a hook's time. The maps keep a stack readable under PLANLINT_DEBUG.
  minify: true,
  sourcemap: true,
  sourcesContent: false,
  logLevel: "warning",
};
const libraries = Object.keys(manifest.dependencies);

await build({
  ...options,
  entryPoints: [CORE_FILE],
  external: libraries,
  // esbuild's exports are getters, which every call from another file would go through.
  footer: { js: "module.exports = { ...module.exports };" },
});
await build({
  ...options,
  entryPoints: [
    { in: "packages/cli/bin.ts", out: "cli" },
    { in: "packages/cli/org-plan-bin.ts", out: "org-plan" },
    ...others.map(({ name, source }) => ({
      in: source,
      out: name.replace(/^(?:#|planlint\/)/, ""),
    })),
    ...readdirSync("rules").map((name) => ({ in: `rules/${name}/mod.ts`, out: `packs/${name}` })),
  ],
  alias: Object.fromEntries(CORE.map((name) => [name, "#core"])),
  // Node resolves these at run time, by the "exports", "imports" and "dependencies" of package.json.
  external: ["#core", ...others.map(({ name }) => name), ...libraries],
  plugins: [commanderWithoutSpawn],
});
for (const bin of Object.values(manifest.bin)) chmodSync(bin, 0o755);
copyFileSync("node_modules/commander/LICENSE", "dist/LICENSE.commander");
precompileSchemas();
writeEditorSchemas();
