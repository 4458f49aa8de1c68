// Every call of Git, and the records that planlint keeps under the Git directory.
export * from "./comparison.ts";
export * from "./conflicts.ts";
export * from "./content.ts";
export * from "./evidence.ts";
export * from "./history.ts";
export * from "./log.ts";
export type * from "./repository.ts";
export * from "./secrets.ts";
export * from "./session.ts";
export * from "./worktree.ts";
