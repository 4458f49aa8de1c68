import { createRequire } from "node:module";

const require = createRequire(import.meta.filename);

/** A module that is loaded on first use. Most runs are short, and loading is most of their cost. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- as with require, the caller names the type
export function lazy<Module>(name: string): () => Module {
  let loaded: Module | undefined;
  return () => (loaded ??= require(name) as Module);
}
