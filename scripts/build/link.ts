// Points each import of another part at that part's file, while the source keeps its plain imports.
import { posix, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "esbuild";
import tsconfig from "../../tsconfig.json" with { type: "json" };
import { outlineModule } from "./outline.ts";
import { LIBRARIES, OWN, PACKS } from "./parts.ts";
import type { Part } from "./parts.ts";

/** Node's own modules that are not loaded already when a program starts. */
const COSTLY_BUILTIN = /^(?:node:)?(?:child_process|crypto|os|stream\/consumers)$/;
const ALIASES: Readonly<Record<string, string[] | undefined>> = tsconfig.compilerOptions.paths;

type Exports = Record<string, unknown>;

export function link(from: Part): Plugin {
  const others = LIBRARIES.includes(from) ? [] : [...OWN, ...PACKS, ...LIBRARIES];
  return {
    name: "link",
    setup(build) {
      build.onResolve({ filter: /.*/ }, ({ path, namespace, resolveDir, kind }) => {
        if (namespace === "stand-in") return { path, external: true };
        if (COSTLY_BUILTIN.test(path)) return { path, namespace: "stand-in" };

        const source = path.startsWith(".") ? resolve(resolveDir, path) : ALIASES[path]?.[0];
        const door = source ? relative(".", source).replaceAll("\\", "/") : path;
        const part = others.find((other) => other.door === door);
        if (!part || kind === "entry-point") return undefined;
        if (part.lazy || PACKS.includes(part)) return { path: door, namespace: "stand-in" };
        return { path: fileOf(part, from), external: true };
      });

      build.onLoad({ filter: /.*/, namespace: "stand-in" }, async ({ path }) => {
        const part = others.find(({ door }) => door === path);
        const real = (await import(
          path.endsWith(".ts") ? pathToFileURL(path).href : path
        )) as Exports;
        const file = JSON.stringify(part ? fileOf(part, from) : path);
        const body = part && PACKS.includes(part) ? outlineModule(real) : forwardingModule(real);
        return {
          contents: `let loaded; const load = () => (loaded ??= require(${file})); ${body}`,
        };
      });
    },
  };
}

function fileOf(part: Part, from: Part): string {
  return `./${posix.relative(posix.dirname(from.name), part.name)}.cjs`;
}

function forwardingModule(real: Exports): string {
  const names = Object.keys(real).filter((name) => /^(?!default$|__)\w+$/.test(name));
  if (typeof real.default !== "function" || names.length > 0) {
    const getters = names.map((name) => `get ${name}() { return load().${name}; }`);
    return `module.exports = { ${getters.join(", ")} };`;
  }
  return `module.exports = function (...args) {
    const real = load().default ?? load();
    return new.target ? new real(...args) : real(...args);
  };`;
}
