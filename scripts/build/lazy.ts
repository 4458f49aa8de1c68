import { readdirSync, readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

const CALL = /\blazy<[^;]*?>\((\s*)("[^"]+"|`#packs\/\$\{(.*?)\}`),?(\s*)\)/g;

function loaderOf(name: string): string {
  return `(loaded => () => loaded ??= require(${name}))()`;
}

/** A bundler cannot follow `lazy(name)`, so each becomes a `require` that it can. */
export const staticLazy: Plugin = {
  name: "static-lazy",
  setup(bundler) {
    const packs = readdirSync("rules").map((name) => `"${name}": ${loaderOf(`"#packs/${name}"`)}`);
    // The white space stays, so that the source maps have the right lines.
    const replace = (_: string, before: string, name: string, pack = "", after = "") =>
      `/* @__PURE__ */ ${before}${pack ? `({ ${packs.join()} })[${pack}]` : loaderOf(name)}${after}`;
    bundler.onLoad({ filter: /[/\\](?:packages|rules)[/\\].*\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replace(CALL, replace),
      loader: "ts",
    }));
  },
};
