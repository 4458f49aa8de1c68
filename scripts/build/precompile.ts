// Compiles every built-in JSON Schema into a file of code, and writes the table of them.
import { mkdirSync, writeFileSync } from "node:fs";
import { _, Ajv } from "ajv";
import { fullFormats } from "ajv-formats/dist/formats.js";
import standalone from "ajv/dist/standalone/index.js";
import { Catalog } from "#config";
import { BASELINE_SCHEMA } from "#history";
import { AJV_OPTIONS } from "#schema";
import { CONFIG_SCHEMA } from "../../packages/config/config-schema.ts";
import { PACK_SCHEMA, schemasOf } from "../../packages/config/user-packs/pack-shape.ts";
import { builtins } from "../../packages/planlint/builtins.ts";

export function precompileSchemas(): void {
  const packs = new Catalog(builtins, []).allPacks();
  const declared = packs.flatMap(({ pack }) => [...schemasOf(pack)].map(([, schema]) => schema));
  const schemas = [CONFIG_SCHEMA, PACK_SCHEMA, BASELINE_SCHEMA, ...declared];
  const keys = [...new Set(schemas.map((schema) => JSON.stringify(schema)))];

  mkdirSync("dist/schemas");
  const rows = keys.map((key, index) => {
    writeFileSync(`dist/schemas/${index}.cjs`, validatorOf(key));
    return `  ${JSON.stringify(key)}: () => require("./schemas/${index}.cjs"),\n`;
  });
  writeFileSync("dist/schemas.cjs", `exports.precompiled = {\n${rows.join("")}};\n`);
}

function validatorOf(schema: string): string {
  const formats = _`require("ajv-formats/dist/formats.js").fullFormats`;
  const ajv = new Ajv({
    ...AJV_OPTIONS,
    formats: fullFormats,
    code: { source: true, lines: true, formats },
  });
  return standalone.default(ajv, ajv.compile(JSON.parse(schema) as object));
}
