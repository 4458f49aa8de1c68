// The disk and Git: trees, discovery, the lock, the writer and the watcher.
export { Discovery } from "./discovery.ts";
export type { Surroundings } from "./discovery.ts";
export { disk, isPrivate, realPath } from "./disk.ts";
export { committed, filesToJudge, since, staged } from "./git/comparison.ts";
export type { Comparison } from "./git/comparison.ts";
export { conflictsOf, goesFirst, mergeTexts } from "./git/conflicts.ts";
export type { Conflict } from "./git/conflicts.ts";
export { gitFacts } from "./git/facts.ts";
export type { History } from "./git/history.ts";
export { Repositories } from "./git/repository.ts";
export type { Repository } from "./git/repository.ts";
export { ReadOnce } from "./read-once.ts";
export { FolderWatcher } from "./watcher.ts";
export { transact } from "./write/transact.ts";
export { save } from "./write/writer.ts";
export type { Write } from "./write/writer.ts";
