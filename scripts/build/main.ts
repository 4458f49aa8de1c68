// Bundles the package into dist/. docs/architecture.md says why it is built this way.
import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import manifest from "../../package.json" with { type: "json" };
import { saveCodeCache } from "./code-cache.ts";
import { licencesOf } from "./licences.ts";
import { link } from "./link.ts";
import { LIBRARIES, OWN, PACKS } from "./parts.ts";
import { precompileSchemas } from "./precompile.ts";

// The bundles are CommonJS, and their types must say so for CommonJS projects to import them.
// The packs' types import "planlint", which a linked install can find only as this package itself.
const exports = {
  ".": "./packages/planlint/mod.d.ts",
  "./markdown": "./packages/markdown/mod.d.ts",
};
mkdirSync("dist/types", { recursive: true });
writeFileSync(
  "dist/types/package.json",
  JSON.stringify({ name: manifest.name, type: "commonjs", exports }),
);
for (const name of readdirSync("dist")) {
  if (name !== "types") rmSync(`dist/${name}`, { recursive: true });
}

const precompiled = precompileSchemas();
const results = await Promise.all(
  [...OWN, ...PACKS, ...LIBRARIES].map((part) =>
    build({
      entryPoints: [part.door],
      outfile: `dist/${part.name}.cjs`,
      bundle: true,
      platform: "node",
      target: "node20.19",
      format: "cjs",
      mainFields: ["module", "main"],
      minifyWhitespace: true,
      minifySyntax: true,
      metafile: true,
      logLevel: "warning",
      // Only cosmiconfig's own loader asks for TypeScript, and planlint replaces that loader.
      external: [...Object.keys(manifest.dependencies), "typescript", "./schemas/*"],
      plugins: [precompiled, link(part)],
    }),
  ),
);

for (const file of readdirSync("dist", { recursive: true, encoding: "utf8" })) {
  if (file.endsWith(".cjs")) saveCodeCache(`dist/${file}`);
}
for (const bin of Object.values(manifest.bin)) chmodSync(bin, 0o755);
const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(inputs));
