// What earlier plans have settled on a subject.
export * from "./brief.ts";
