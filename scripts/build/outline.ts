// A built-in pack's outline has its names, globs and severities, which is all that it takes to
// resolve a config and find files. The pack itself is loaded when anything else is asked for.
import type { Pack } from "../../packages/kernel/pack/pack.ts";
import { defaultsOf } from "../../packages/kernel/schema/fields.ts";
import { isRecord } from "../../packages/kernel/schema/violations.ts";

/** Bulky data, which the outline leaves in the pack. */
const DEFERRED =
  /\["(?:rules"]\["[^"]+"]\["(?:summary|why|examples)|actions"]\["[^"]+"]\["args|templates"]\["[^"]+"]\["body)"]$/;

/** The module's code, given a `load()` that returns the real one. */
export function outlineModule(exports: Readonly<Record<string, unknown>>): string {
  return Object.entries(exports)
    .map(
      ([name, pack]) => `export const ${name} = ${outline(pack, `load().${name}`, pack as Pack)};`,
    )
    .join("\n");
}

function outline(value: unknown, real: string, pack: Pack): string {
  if (typeof value === "function") return `(...args) => ${real}(...args)`;
  if (Array.isArray(value)) {
    return `[${value.map((item, index) => outline(item, `${real}[${index}]`, pack)).join()}]`;
  }
  if (!isRecord(value)) return value === undefined ? "undefined" : JSON.stringify(value);
  if (value.constructor !== Object) throw new Error(`${real} is not plain data.`);

  const members = Object.entries(value).map(([name, member]) => {
    const key = JSON.stringify(name);
    const place = `${real}[${key}]`;
    if (DEFERRED.test(place)) return `get ${key}() { return ${place}; }`;
    const isGlobs = name === "files" && typeof member === "function";
    return `${key}: ${isGlobs ? globs(member as Globs, place, pack) : outline(member, place, pack)}`;
  });
  return `{ ${members.join()} }`;
}

type Globs = (settings: object) => unknown;

/** Globs that depend on settings are worked out ahead for the default ones. */
function globs(files: Globs, real: string, pack: Pack): string {
  const defaults = defaultsOf(pack.settings);
  const isDefault = `JSON.stringify(settings) === ${JSON.stringify(JSON.stringify(defaults))}`;
  return `(settings) => ${isDefault} ? ${JSON.stringify(files(defaults))} : ${real}(settings)`;
}
