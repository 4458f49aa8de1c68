// The disk and Git: trees, discovery, the lock, the writer and the watcher.
export { diffOf } from "./diff.ts";
export { disk, isPrivate, realPath } from "./disk.ts";
export { ReadOnce } from "./read-once.ts";
export {
  parseObject,
  parseRecord,
  readRecord,
  recordEdit,
  recordWrite,
  sha256,
} from "./records.ts";
export { decode, overlay, readSource, union } from "./tree.ts";
export type { Contents, Entry, Tree } from "./tree.ts";
export { FolderWatcher } from "./watcher.ts";
export { transact } from "./write/transact.ts";
export { isOwnFile, save } from "./write/writer.ts";
export type { Write } from "./write/writer.ts";
