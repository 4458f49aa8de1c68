import { readFileSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { cacheFileOf, compile } from "../../packages/cli/code-cache.ts";

export function saveCodeCache(bundle: string): void {
  // Code that comes from a cache cannot use import(), and a binary is started by Node itself.
  if (/^#!|\bimport\(/.test(readFileSync(bundle, "utf8"))) return;
  // V8 would otherwise compile, and so save, only the top level.
  setFlagsFromString("--no-lazy");
  const script = compile(bundle);
  setFlagsFromString("--lazy");
  writeFileSync(cacheFileOf(bundle), script.createCachedData());
}
