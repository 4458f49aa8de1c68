// What earlier plans have settled on a subject.
export { briefOn, FINDING_COUNT } from "./brief.ts";
export type { Brief, BriefItem, BriefOptions } from "./brief.ts";
