import { Module } from "node:module";
import { lazy } from "#kernel";

const cli = lazy<typeof import("#main")>("#main");

/** Node's compile cache serves only what is loaded after it is turned on, so this file stays small. */
export function launch(args: readonly string[]): void {
  // Node 20 has no compile cache.
  (Module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
  if (process.env.PLANLINT_DEBUG) process.setSourceMapsEnabled(true);
  void cli().main(args);
}
