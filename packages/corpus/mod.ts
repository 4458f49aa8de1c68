// Reads all the plans of a project, for the commands that report on them.
export * from "./corpus.ts";
export * from "./markdown-text.ts";
export * from "./overview.ts";
