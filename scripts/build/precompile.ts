// Compiles every built-in JSON Schema into a file of code, and fills the kernel's table of them.
import { mkdirSync, writeFileSync } from "node:fs";
import { _, Ajv } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";
import standalone from "ajv/dist/standalone/index.js";
import { transformSync } from "esbuild";
import type { Plugin } from "esbuild";
import { BASELINE_SCHEMA } from "../../packages/commands/baseline/baseline.ts";
import { CONFIG_SCHEMA } from "../../packages/config/config-schema.ts";
import { PACK_SCHEMA, schemasOf } from "../../packages/config/pack-shape.ts";
import { Catalog } from "../../packages/kernel/config/catalog.ts";
import { AJV_OPTIONS } from "../../packages/kernel/schema/schema.ts";
import { builtins } from "../../packages/planlint/builtins.ts";

export function precompileSchemas(): Plugin {
  const packs = [...new Catalog(builtins, []).packs.values()];
  const declared = packs.flatMap((pack) => [...schemasOf(pack)].map(([, schema]) => schema));
  const schemas = [CONFIG_SCHEMA, PACK_SCHEMA, BASELINE_SCHEMA, ...declared];
  const keys = [...new Set(schemas.map((schema) => JSON.stringify(schema)))];

  mkdirSync("dist/schemas");
  const needed = new Set<string>();
  const getters = keys.map((key, index) => {
    const code = validatorOf(key);
    for (const [call] of code.matchAll(/require\("[^"]+"\)/g)) needed.add(call);
    writeFileSync(`dist/schemas/${index}.cjs`, code);
    return `get ${JSON.stringify(key)}() { return require("./schemas/${index}.cjs")(fullFormats, runtime); }`;
  });

  const runtime = [...needed].map((call) => `${call.slice("require(".length, -1)}: ${call}`);
  const contents = `import { fullFormats } from "ajv-formats/dist/formats.js";
    const runtime = (name) => ({ ${runtime.join()} })[name];
    export const precompiled = { ${getters.join()} };`;
  return {
    name: "precompiled-schemas",
    setup: (build) => build.onLoad({ filter: /[\\/]precompiled\.ts$/ }, () => ({ contents })),
  };
}

/** Ajv is not installed beside dist/, so the kernel hands the validator what it would require. */
function validatorOf(schema: string): string {
  const code = { source: true, formats: _`fullFormats` };
  const ajv = new Ajv({ ...AJV_OPTIONS, formats: fullFormats, code });
  const source = standalone.default(ajv, ajv.compile(JSON.parse(schema) as object));
  const body = `const module = {}; ${source}; return module.exports;`;
  const wrapped = `module.exports = (function (fullFormats, require) { ${body} });`;
  return transformSync(wrapped, { minifyWhitespace: true, minifySyntax: true }).code;
}
