import { extname } from "node:path";
import { provideSelfTo } from "./self.ts";

// Makes Node ready to run a user's config or pack. A single-file build has its own version of this.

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
