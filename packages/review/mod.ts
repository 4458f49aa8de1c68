// Holds the plans against what a branch has changed.
export * from "./audit.ts";
export * from "./report.ts";
export * from "./review.ts";
