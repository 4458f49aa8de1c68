import module from "node:module";
import type { main } from "./main.ts";

/** Node's compile cache serves only what is loaded after it is turned on, so this file stays small. */
export function launch(args: readonly string[]): void {
  // Node 20 has no compile cache.
  (module as { enableCompileCache?: () => unknown }).enableCompileCache?.();
  if (process.env.PLANLINT_DEBUG) process.setSourceMapsEnabled(true);
  const cli = module.createRequire(import.meta.filename)("#main") as { main: typeof main };
  void cli.main(args);
}
