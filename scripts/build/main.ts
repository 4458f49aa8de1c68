// Builds dist/: the core, the model, and a file for each other package and each pack.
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
import { load } from "js-yaml";
import manifest from "../../package.json" with { type: "json" };
import { ENTRIES, importsFrom, plainExportsOf } from "./entries.ts";
import { staticLazy } from "./lazy.ts";

const checklist = load(readFileSync("rules/checklist/pack.yaml", "utf8"));
writeFileSync("rules/checklist/pack.generated.json", JSON.stringify(checklist));
// These two load every pack, so that file has to be there first.
const { writeEditorSchemas } = await import("./editor-schemas.ts");
const { precompileSchemas } = await import("./precompile.ts");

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

function bundle(out: string, input: BuildOptions) {
  return build({
    ...input,
    outfile: `dist/${out}.cjs`,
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
    external: Object.keys(manifest.dependencies),
    plugins: [staticLazy, importsFrom(out), commanderWithoutSpawn],
  });
}

await Promise.all([
  bundle("cli", { entryPoints: ["packages/cli/bin.ts"] }),
  bundle("org-plan", { entryPoints: ["packages/cli/org-plan-bin.ts"] }),
  ...ENTRIES.map(async ({ out, source }) => bundle(out, await plainExportsOf(source))),
]);
for (const bin of Object.values(manifest.bin)) chmodSync(bin, 0o755);
copyFileSync("node_modules/commander/LICENSE", "dist/LICENSE.commander");
precompileSchemas();
writeEditorSchemas();
