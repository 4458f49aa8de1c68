// Finds, loads and validates configs and packs, and opens a project with them.
export { appliesTo, Catalog, SHARED } from "./catalog.ts";
export { completePack } from "./complete-pack.ts";
export type { ProjectOptions } from "./config-finder.ts";
export { defineConfig } from "./config.ts";
export type { Builtins, Config } from "./config.ts";
export { withExtensionsApart } from "./extending.ts";
export { BASELINE_FILE, holdsHooks, isGuardFile } from "./guard-files.ts";
export { CONFIG_NAMES, isCode, Modules } from "./modules.ts";
export { Project } from "./project.ts";
export type { Target } from "./project.ts";
export { ResolvedConfig } from "./resolved-config.ts";
export type { Sourced } from "./resolved-config.ts";
export {
  asRunnable,
  foldersOnPath,
  runnableHint,
  runningProgram,
  withRunnableCommands,
} from "./runnable.ts";
export { findTarget, findTargets } from "./targets.ts";
export { templateViolations } from "./template-faults.ts";
export { TreeWorkspace } from "./tree-workspace.ts";
