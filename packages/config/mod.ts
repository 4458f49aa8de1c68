// Finds, loads and validates configs and packs, and opens a project with them.
export * from "./catalog.ts";
export * from "./complete-pack.ts";
export * from "./config-finder.ts";
export * from "./config.ts";
export * from "./extending.ts";
export * from "./guard-files.ts";
export * from "./modules.ts";
export * from "./project.ts";
export * from "./resolved-config.ts";
export * from "./runnable.ts";
export * from "./targets.ts";
export * from "./template-faults.ts";
export * from "./tree-workspace.ts";
