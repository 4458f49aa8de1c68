// The disk: trees, records, the lock, the writer and the watcher.
export * from "./diff.ts";
export * from "./disk.ts";
export * from "./read-once.ts";
export * from "./records.ts";
export * from "./tree.ts";
export * from "./watcher.ts";
export * from "./write/transact.ts";
export * from "./write/writer.ts";
