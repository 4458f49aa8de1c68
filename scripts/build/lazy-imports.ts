// Makes costly imports load on first use, while the source keeps its plain static imports.
// The one condition is that no module touches these imports at its top level.
import type { Plugin } from "esbuild";

/** Libraries that many runs never need. Each becomes a file of its own under dist/vendor. */
export const VENDORED = [
  "ajv",
  "cosmiconfig",
  "diff",
  "import-meta-resolve",
  "js-yaml",
  "micromark",
  "micromark-extension-gfm-table",
  "micromark-util-decode-string",
  "minisearch",
  "parse5",
  "picomatch",
  "proper-lockfile",
];

/** Node's own modules that are not loaded already when a program starts. */
const BUILTIN = /^(?:node:)?(child_process|crypto|os|stream\/consumers)$/;

/** Stands in for a default export that is a function or a class. */
const FORWARDER = `function (...args) {
  const real = load().default ?? load();
  return new.target ? new real(...args) : real(...args);
}`;

export function vendorFile(name: string): string {
  return name.replace(/\W+/g, "-");
}

/** @param vendorFolder Where the bundle finds dist/vendor; undefined for those files themselves. */
export function lazyImports(vendorFolder: string | undefined): Plugin {
  return {
    name: "lazy-imports",
    setup(build) {
      build.onResolve({ filter: /.*/ }, ({ path, namespace }) => {
        if (namespace === "lazy") return { path, external: true };
        const isLazy = BUILTIN.test(path) || (vendorFolder && VENDORED.includes(path));
        return isLazy ? { path, namespace: "lazy" } : undefined;
      });

      build.onLoad({ filter: /.*/, namespace: "lazy" }, async ({ path }) => {
        const target = BUILTIN.test(path) ? path : `${vendorFolder ?? ""}/${vendorFile(path)}.cjs`;
        const real = (await import(path)) as Record<string, unknown>;
        const names = Object.keys(real).filter((name) => /^(?!default$|__)\w+$/.test(name));
        const getters = names.map((name) => `get ${name}() { return load().${name}; }`);
        const load = `let loaded; const load = () => (loaded ??= require(${JSON.stringify(target)}));`;
        const isCallable = typeof real.default === "function" && names.length === 0;
        const exported = isCallable ? FORWARDER : `{ ${getters.join(", ")} }`;
        return { contents: `${load} module.exports = ${exported};` };
      });
    },
  };
}
