import { join } from "node:path";
import { requireCached } from "./code-cache.ts";
import type { main } from "./main.ts";

/** Runs only from dist/, where the commands are a bundle beside this one. */
export function launch(args: readonly string[]): void {
  const commands = requireCached(join(__dirname, "main.cjs"), require) as { main: typeof main };
  void commands.main(args);
}
