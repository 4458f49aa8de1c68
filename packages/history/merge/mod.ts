export { merge } from "./merge.ts";
export type { MergeOptions, MergeResult } from "./merge.ts";
