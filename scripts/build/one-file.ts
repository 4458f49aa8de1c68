// Bundles all of planlint, with its libraries, into one file.
import { resolve } from "node:path";
import { build } from "esbuild";
import type { Plugin } from "esbuild";
import { staticLazy } from "./lazy.ts";

/** What one file has in place of two parts of the source. */
const replacements: Plugin = {
  name: "replacements",
  setup(bundler) {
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
    plugins: [staticLazy, replacements],
    logLevel: "warning",
  });
}
