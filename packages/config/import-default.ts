// Runs a config or pack that is written as code.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { prepareToRun } from "./runtime.ts";

export async function importDefault(file: string): Promise<unknown> {
  await prepareToRun(file);
  // A server outlives edits to the file, so both module caches are stepped around.
  Reflect.deleteProperty(createRequire(file).cache, file);
  const url = `${pathToFileURL(file).href}?modified=${statSync(file).mtimeMs}`;
  const { default: exported } = (await import(url)) as { default?: Record<string, unknown> | null };
  if (exported === undefined) throw new Error("it has no default export.");
  // In a CommonJS project, `export default` arrives wrapped once more.
  return exported?.__esModule ? exported.default : exported;
}
