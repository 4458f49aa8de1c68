// Builds dist/: one file for each package and each pack. docs/architecture.md gives the reasons.
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import tsconfig from "../../tsconfig.json" with { type: "json" };
import { precompileSchemas } from "./precompile.ts";

const { "#packs/*": packs, "#schemas": schemas, ...packages } = tsconfig.compilerOptions.paths;
const sources = Object.entries(packages).map(([name, [source = ""]]) => ({ name, source }));

mkdirSync("dist/types", { recursive: true });
for (const name of readdirSync("dist")) {
  if (name !== "types") rmSync(`dist/${name}`, { recursive: true });
}

await build({
  entryPoints: [
    { in: "packages/cli/bin.ts", out: "cli" },
    { in: "packages/cli/org-plan-bin.ts", out: "org-plan" },
    ...sources.map(({ name, source }) => ({
      in: source,
      out: name.replace(/^(?:#|planlint\/)/, ""),
    })),
    ...readdirSync("rules").map((name) => ({ in: `rules/${name}/mod.ts`, out: `packs/${name}` })),
  ],
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  // Node resolves these at run time, by the "exports", "imports" and "dependencies" of package.json.
  external: [...Object.keys(packages), ...Object.keys(manifest.dependencies)],
  platform: "node",
  target: "node20.19",
  format: "cjs",
  define: { "import.meta.filename": "__filename" },
  sourcemap: true,
  logLevel: "warning",
});
for (const bin of Object.values(manifest.bin)) chmodSync(bin, 0o755);
precompileSchemas();

// The files are CommonJS, and their types must say so for CommonJS projects to import them.
// That takes a package.json of their own, which must then repeat how the packages find each other.
const typesOf = (prefix: string) =>
  Object.fromEntries(
    sources
      .filter(({ name }) => name.startsWith(prefix))
      .map(({ name, source }) => [name.replace(/^planlint/, "."), source.replace(/ts$/, "d.ts")]),
  );
const types = { type: "commonjs", exports: typesOf("planlint"), imports: typesOf("#") };
writeFileSync("dist/types/package.json", JSON.stringify({ name: manifest.name, ...types }));
