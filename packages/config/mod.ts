// Finds, loads and validates configs and packs, and opens a project with them.
export type { ProjectOptions } from "./config-finder.ts";
export { CONFIG_NAMES, isCode } from "./modules.ts";
export { Project } from "./project.ts";
export type { Target } from "./project.ts";
export { findTargets } from "./targets.ts";
export { templateViolations } from "./pack-faults.ts";
