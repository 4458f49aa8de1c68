// Compiles every built-in JSON Schema into code, in place of the kernel's empty table.
import { _, Ajv } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";
import standalone from "ajv/dist/standalone/index.js";
import type { Plugin } from "esbuild";
import { Catalog } from "../../packages/kernel/config/catalog.ts";
import { CONFIG_SCHEMA } from "../../packages/kernel/config/config-file.ts";
import { BASELINE_SCHEMA } from "../../packages/kernel/lint/baseline.ts";
import { PACK_SCHEMA, schemasOf } from "../../packages/kernel/pack/pack-shape.ts";
import { AJV_OPTIONS } from "../../packages/kernel/pack/schema.ts";
import { builtins } from "../../packages/planlint/builtins.ts";

export function precompiledSchemas(): Plugin {
  return {
    name: "precompiled-schemas",
    setup(build) {
      const contents = generate();
      build.onLoad({ filter: /[\\/]precompiled\.ts$/ }, () => ({ contents }));
    },
  };
}

function generate(): string {
  const packs = [...new Catalog(builtins, []).packs.values()];
  const declared = packs.flatMap((pack) => [...schemasOf(pack)].map(([, schema]) => schema));
  const keys = [
    ...new Set(
      [CONFIG_SCHEMA, PACK_SCHEMA, BASELINE_SCHEMA, ...declared].map((s) => JSON.stringify(s)),
    ),
  ];

  // Each is a module in a getter, so that only the validators that a run uses are ever compiled.
  const getters = keys.map((key) => {
    const code = { source: true, formats: _`fullFormats` };
    const ajv = new Ajv({ ...AJV_OPTIONS, formats: fullFormats, code });
    const source = standalone.default(ajv, ajv.compile(JSON.parse(key) as object));
    const body = source.replace('"use strict";', "").replaceAll("module.exports", "made.exports");
    return `get ${JSON.stringify(key)}() { const made = {}; ${body}; return made.exports; }`;
  });
  return `import { fullFormats } from "ajv-formats/dist/formats.js";
export const precompiled = { ${getters.join(",\n")} };`;
}
