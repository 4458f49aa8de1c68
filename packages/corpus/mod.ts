// Reads all the plans of a project, for the commands that report on them.
export { readCorpus } from "./corpus.ts";
export type { Unread } from "./corpus.ts";
export { asComment, code, list, plain } from "./markdown-text.ts";
export type { NextAction, Overview, Place, PlacedFact, PlacedRequest } from "./overview.ts";
