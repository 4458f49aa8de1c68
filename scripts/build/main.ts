// Bundles the package into dist/. docs/architecture.md says why it is built this way.
import { chmodSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import type { BuildOptions } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { lazyImports, VENDORED, vendorFile } from "./lazy-imports.ts";
import { licencesOf } from "./licences.ts";
import { precompiledSchemas } from "./precompile.ts";

const shared = {
  bundle: true,
  platform: "node",
  target: "node20.19",
  format: "cjs",
  mainFields: ["module", "main"],
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  minifyWhitespace: true,
  minifySyntax: true,
  metafile: true,
  logLevel: "warning",
  // Only cosmiconfig's own loader asks for TypeScript, and planlint replaces that loader.
  external: [...Object.keys(manifest.dependencies), "typescript"],
} as const satisfies BuildOptions;

rmSync("dist/vendor", { recursive: true, force: true });
const results = await Promise.all([
  build({
    ...shared,
    entryPoints: {
      cli: "packages/cli/bin.ts",
      "org-plan": "packages/cli/org-plan-bin.ts",
      planlint: "packages/planlint/mod.ts",
      markdown: "packages/markdown/mod.ts",
      testing: "packages/testing/mod.ts",
    },
    plugins: [precompiledSchemas(), lazyImports("./vendor")],
  }),
  build({
    ...shared,
    entryPoints: Object.fromEntries(VENDORED.map((name) => [`vendor/${vendorFile(name)}`, name])),
    plugins: [lazyImports(undefined)],
  }),
]);

for (const bin of Object.values(manifest.bin)) chmodSync(bin, 0o755);
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(inputs));

// The bundles are CommonJS, and their types must say so for CommonJS projects to import them.
mkdirSync("dist/types", { recursive: true });
writeFileSync("dist/types/package.json", '{ "type": "commonjs" }\n');
