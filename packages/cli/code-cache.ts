// Compiling takes longer than checking a plan, and Node 20 has no compile cache of its own.
// So the build saves V8's bytecode for each bundle, which serves the Node version that built it.
import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { Script } from "node:vm";

type Load = (name: string) => unknown;

export function cacheFileOf(bundle: string): string {
  return `${bundle}.${process.version}-${process.platform}-${process.arch}.cache`;
}

export function compile(bundle: string, cachedData?: Buffer): Script {
  const code = `(function (require, module, exports) {${readFileSync(bundle, "utf8")}\n})`;
  return new Script(code, { filename: bundle, cachedData });
}

/** `require`, for a bundle and those that it requires in turn. */
export function requireCached(bundle: string, require: NodeJS.Require): unknown {
  const cache = cacheFileOf(bundle);
  if (bundle in require.cache || !existsSync(cache)) return require(bundle);

  const module = { id: bundle, filename: bundle, exports: {}, children: [], loaded: true };
  const load: Load = (name) =>
    name.startsWith(".") ? requireCached(resolve(dirname(bundle), name), require) : require(name);
  const script = compile(bundle, readFileSync(cache));
  (script.runInThisContext() as (...args: unknown[]) => void)(load, module, module.exports);
  // A pack that imports planlint then shares this kernel, and its parsed documents.
  require.cache[bundle] = module as unknown as NodeJS.Module;
  return module.exports;
}
