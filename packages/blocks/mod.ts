// The ideas that every protocol is made of, whatever its format. A format supplies a Reader.
export { progressOf } from "./boxes.ts";
export { cycleTest } from "./chains.ts";
export { deriveBlocks } from "./derive.ts";
export { idKey, idsInRange, IdSyntax, parentOf, syntaxOf } from "./ids.ts";
export type { Box, Entry, Item, Part, Passage, Reader } from "./item.ts";
export { entriesOf } from "./item.ts";
export { joinLog } from "./join-log.ts";
export { firstOutOfPlace, newEntries } from "./logs.ts";
export { findPaths, pathsIn } from "./paths.ts";
export { Protocol } from "./protocol.ts";
export { repeatsIn } from "./repeats.ts";
export { showCycle } from "./rules/dependencies.ts";
export { firstChange } from "./rules/frozen.ts";
export { forbiddenIn } from "./rules/forbidden-text.ts";
