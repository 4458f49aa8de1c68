// Which file of dist/ holds each package, and how those files reach each other.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import type { BuildOptions, Plugin } from "esbuild";
import tsconfig from "../../tsconfig.json" with { type: "json" };

export interface Entry {
  /** Its path in dist/, without the extension. */
  readonly out: string;
  readonly source: string;
  /** The names by which other files import it. */
  readonly names: readonly string[];
}

/** An entry that exports several packages, since fewer files load faster. */
function joined(out: string): Entry {
  const source = `./packages/planlint/${out}.ts`;
  return { out, source, names: readFileSync(source, "utf8").match(/(?<=from ")[^"]+/g) ?? [] };
}

const JOINED = [joined("core"), joined("model")];
const { "#packs/*": packs, "#schemas": schemas, ...packages } = tsconfig.compilerOptions.paths;

export const ENTRIES: readonly Entry[] = [
  ...JOINED,
  ...Object.entries(packages)
    .filter(([name]) => !JOINED.some(({ names }) => names.includes(name)))
    .map(([name, [source = ""]]) => ({
      out: name.replace(/^(?:#|planlint\/)/, ""),
      source,
      names: [name],
    })),
  ...readdirSync("rules").map((name) => ({
    out: `packs/${name}`,
    source: `./rules/${name}/mod.ts`,
    names: [`#packs/${name}`],
  })),
];

/**
 * Imports the other entries by relative paths. To resolve a name such as `#hook`, Node would load
 * its resolver of ES modules, which takes a twentieth of a hook's time.
 */
export function importsFrom(out: string): Plugin {
  const files = [...ENTRIES, { out: "schemas", names: ["#schemas"] }];
  return {
    name: "other-entries",
    setup(bundler) {
      bundler.onResolve({ filter: /^(?:#|planlint\b)/ }, ({ path: name }) => {
        // The packs' outlines are in the core, and so is the little that they import.
        if (out === "core" && name === "planlint/authoring") return undefined;
        const target = files.find(({ names }) => names.includes(name))?.out ?? out;
        const path = `${posix.dirname(out) === "." ? "." : ".."}/${target}.cjs`;
        return target === out ? undefined : { path, external: true, sideEffects: false };
      });
    },
  };
}

/** Exports what `source` does as a plain object. esbuild's own exports are getters, which are slow to define and to call. */
export async function plainExportsOf(source: string): Promise<BuildOptions> {
  const names = Object.keys((await import(`../../${source}`)) as object);
  const fields = names.map((name) => `${name}: all.${name}`);
  const contents = `import * as all from "${source}"; module.exports = { ${fields.join()} };`;
  // Node looks for this form to learn the names that `import` can have.
  const list = `0 && (module.exports = { ${names.map((name) => `${name}: _`).join()} });`;
  return { stdin: { contents, resolveDir: "." }, footer: { js: list } };
}
