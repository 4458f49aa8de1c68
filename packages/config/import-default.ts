// Runs a config or pack that is written as code.
import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import { provideSelfTo } from "./self.ts";

let typeScriptReady: Promise<void> | undefined;

/** `tsImport` would give each file a namespace of its own, and so a second copy of the kernel. */
async function enableTypeScript(): Promise<void> {
  // Deno reads TypeScript itself, and has no module.register.
  if (process.versions.deno) return;
  (await import("tsx/esm/api")).register();
  (await import("tsx/cjs/api")).register();
}

export async function importDefault(file: string): Promise<unknown> {
  if (extname(file).endsWith("ts")) await (typeScriptReady ??= enableTypeScript());
  provideSelfTo(file);

  // A server outlives edits to the file, so both module caches are stepped around.
  Reflect.deleteProperty(createRequire(file).cache, file);
  const url = `${pathToFileURL(file).href}?modified=${statSync(file).mtimeMs}`;
  const { default: exported } = (await import(url)) as { default?: Record<string, unknown> | null };
  if (exported === undefined) throw new Error("it has no default export.");
  // In a CommonJS project, `export default` arrives wrapped once more.
  return exported?.__esModule ? exported.default : exported;
}
