// The ideas that every protocol is made of, whatever its format. A format supplies a Reader.
export { dropAction } from "./actions.ts";
export { deriveBlocks } from "./derive.ts";
export { deepestFirst, joinLog } from "./join-log.ts";
export { firstOutOfPlace, logChanges, newEntries } from "./logs.ts";
export { forbiddenIn } from "./rules/forbidden-text.ts";
export { firstChangeIn, frozenWordingOf } from "./rules/frozen.ts";
export { templateValues } from "./template-values.ts";
