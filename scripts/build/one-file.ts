// Bundles all of planlint, with its libraries, into one file.
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import type { Plugin } from "esbuild";

/** A bundler cannot follow `lazy(name)`, so each becomes a `require` that it can. */
const staticLazy: Plugin = {
  name: "static-lazy",
  setup(bundler) {
    const packs = readdirSync("rules").map((name) => `"${name}": () => require("#packs/${name}")`);
    bundler.onLoad({ filter: /[/\\](?:packages|rules)[/\\].*\.ts$/ }, ({ path }) => {
      const contents = readFileSync(path, "utf8")
        .replace(/\blazy<[^;]*?>\(\s*("[^"]+"),?\s*\)/g, "(() => require($1))")
        .replace(/\blazy<[^;]*?>\(`#packs\/\$\{(.*?)\}`\)/, `({ ${packs.join()} })[$1]`);
      return { contents, loader: "ts" };
    });
    bundler.onResolve({ filter: /^#schemas$/ }, () => ({ path: resolve("dist/schemas.cjs") }));
    bundler.onResolve({ filter: /^\.\/runtime\.ts$/ }, () => ({
      path: resolve("packages/standalone/runtime.ts"),
    }));
  },
};

export async function bundle(outfile: string): Promise<void> {
  await build({
    entryPoints: ["packages/standalone/main.ts"],
    outfile,
    bundle: true,
    platform: "node",
    target: "node20.19",
    format: "cjs",
    // jsonc-parser's main file loads its parts in a way that no bundler follows.
    mainFields: ["module", "main"],
    define: { "import.meta.filename": "__filename" },
    // cosmiconfig names it for a loader that planlint never uses.
    external: ["typescript"],
    plugins: [staticLazy],
    logLevel: "warning",
  });
}
