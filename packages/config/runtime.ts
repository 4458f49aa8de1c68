// Makes Node ready to run a user's config or pack. A single-file build has its own version of this.
import { existsSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { dirname, extname, join } from "node:path";
import { pathToFileURL } from "node:url";

const OWN_ENTRY = /^planlint(?:\/|$)/;

/** A package can import itself by name, so both hooks resolve the name as if this file had asked. */
const IMPORT_HOOK = `export const resolve = (name, context, next) =>
  next(name, ${String(OWN_ENTRY)}.test(name)
    ? { ...context, parentURL: ${JSON.stringify(pathToFileURL(import.meta.filename))} }
    : context);`;

type Resolve = (name: string, parent: unknown, ...rest: unknown[]) => string;

let isSelfProvided = false;
let typeScriptReady: Promise<void> | undefined;

export async function prepareToRun(file: string): Promise<void> {
  if (extname(file).endsWith("ts")) await (typeScriptReady ??= enableTypeScript());
  provideSelfTo(file);
}

/** `tsImport` would give each file a namespace of its own, and so a second copy of the kernel. */
async function enableTypeScript(): Promise<void> {
  // Deno reads TypeScript itself, and has no module.register.
  if (process.versions.deno) return;
  (await import("tsx/esm/api")).register();
  (await import("tsx/cjs/api")).register();
}

/**
 * Makes "planlint" stand for the running copy, if `file` has no copy of its own to import.
 * Under npx or a global install, a config imports it from a project that does not have it.
 */
function provideSelfTo(file: string): void {
  if (isSelfProvided || process.versions.deno || hasOwnCopy(file)) return;
  isSelfProvided = true;
  Module.register(`data:text/javascript,${encodeURIComponent(IMPORT_HOOK)}`);

  // Node 20 has no public hook for require.
  const commonJs = Module as unknown as { _resolveFilename: Resolve };
  const resolve = commonJs._resolveFilename.bind(Module);
  const self = createRequire(import.meta.filename).cache[import.meta.filename];
  commonJs._resolveFilename = (name, parent, ...rest) =>
    resolve(name, OWN_ENTRY.test(name) ? self : parent, ...rest);
}

/** `import` looks only in the folders above a file, and not in NODE_PATH as `require` does. */
function hasOwnCopy(file: string): boolean {
  const folder = dirname(file);
  return (
    folder !== file && (existsSync(join(folder, "node_modules/planlint")) || hasOwnCopy(folder))
  );
}
