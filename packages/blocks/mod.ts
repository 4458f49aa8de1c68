// The ideas that every protocol is made of, whatever its format. A format supplies a Reader.
export { boxActions, dropAction, renameAction } from "./actions.ts";
export { blockGains, blockRules } from "./derive.ts";
export type { DerivedRule } from "./derive.ts";
export { checkFrozen, firstChangeIn, frozenWordingOf } from "./freeze.ts";
export { deepestFirst, joinLog } from "./join-log.ts";
export { appendOnlyProblem, firstOutOfPlace, newEntries } from "./logs.ts";
export type { Log } from "./logs.ts";
export { forbiddenIn } from "./rules/forbidden-text.ts";
export { Supersessions } from "./supersession.ts";
export type { Supersession } from "./supersession.ts";
export { templateValues } from "./template-values.ts";
