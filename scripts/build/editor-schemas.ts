// Writes the JSON Schemas with which an editor completes and checks a config and a YAML pack.
import { writeFileSync } from "node:fs";
import { Catalog, SHARED } from "#config";
import { isRecord } from "#kernel";
import type { Fields } from "#kernel";
import { constraintsOf } from "#schema";
import { CONFIG_SCHEMA } from "../../packages/config/config-schema.ts";
import { PACK_SCHEMA } from "../../packages/config/user-packs/pack-shape.ts";
import { builtins } from "../../packages/planlint/builtins.ts";

const $schema = "http://json-schema.org/draft-07/schema#";
/** The keys whose values are functions, which YAML cannot give. */
const ONLY_IN_CODE =
  /^(?:summarize|nodes|holds|create|check[A-Z]\w+|actions|alongside|read|waves|drop|isFreed|findSections|cite)$/;
const AS_DATA: Readonly<Record<string, object>> = {
  files: { title: "Globs from the root; ! excludes", type: "array", items: { type: "string" } },
  format: { enum: [...builtins.formats.keys()] },
  path: { type: ["string", "array"], items: { type: "string" } },
  body: { type: "string" },
};

export function writeEditorSchemas(): void {
  const write = (name: string, schema: object) =>
    writeFileSync(
      `dist/${name}.schema.json`,
      `${JSON.stringify({ $schema, ...schema }, undefined, 2)}\n`,
    );
  write("config", configSchema());
  write("pack", JSON.parse(JSON.stringify(structuredClone(PACK_SCHEMA), asData)) as object);
}

function asData(key: string, value: unknown): unknown {
  if (key !== "properties" || !isRecord(value)) return value;
  if (isRecord(value.documents) && isRecord(value.documents.additionalProperties)) {
    const anyOf = [{ required: ["files", "format"] }, { required: ["extends"] }];
    Object.assign(value, {
      documents: {
        ...value.documents,
        additionalProperties: { ...value.documents.additionalProperties, anyOf },
      },
    });
  }
  const kept = Object.entries(value).filter(([name]) => !ONLY_IN_CODE.test(name));
  return Object.fromEntries(kept.map(([name, schema]) => [name, AS_DATA[name] ?? schema]));
}

/** The names of what is built in are offered. Any other name may be that of a user's pack. */
function configSchema(): object {
  const catalog = new Catalog(builtins, []);
  const packs = catalog.allPacks();
  const { properties } = CONFIG_SCHEMA;
  const oneOf = (names: Iterable<string>) => ({
    anyOf: [{ enum: [...names] }, { type: "string" }],
  });
  const preset = oneOf(builtins.presets.keys());
  const packList = {
    type: "array",
    items: { anyOf: [oneOf(builtins.packs.keys()), { type: "object" }] },
  };
  const rules = [...packs, catalog.pack(SHARED)]
    .flatMap((each) => [...each.rules])
    .map(([id, { summary }]) => {
      return [id, { title: summary, allOf: [{ $ref: "#/definitions/rule" }] }] as const;
    });
  const settings = packs.map(({ pack }) => [pack.name, objectOf(pack.settings)] as const);
  const all = {
    ...properties,
    extends: { title: properties.extends.title, anyOf: [preset, { type: "array", items: preset }] },
    plugins: { ...properties.plugins, ...packList },
    detect: { ...properties.detect, ...packList },
    retired: { ...properties.retired, items: oneOf(builtins.packs.keys()) },
    rules: { ...properties.rules, properties: Object.fromEntries(rules) },
    settings: { ...properties.settings, properties: Object.fromEntries(settings) },
  };
  // In YAML, a key whose entries are all commented out is null.
  const orNull = Object.entries(all).map(([key, schema]) => {
    const title = "title" in schema ? schema.title : undefined;
    return [key, { title, anyOf: [schema, { type: "null" }] }] as const;
  });
  return {
    ...CONFIG_SCHEMA,
    definitions: { rule: properties.rules.additionalProperties },
    properties: Object.fromEntries(orNull),
  };
}

function objectOf(fields: Fields | undefined): object {
  const properties = Object.entries(fields ?? {}).map(([name, field]) => {
    return [name, { ...constraintsOf(field), description: field.description }] as const;
  });
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    additionalProperties: !fields,
  };
}
