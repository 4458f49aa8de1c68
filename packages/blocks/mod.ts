// The ideas that every protocol is made of, whatever its format. A format supplies a Reader.
export * from "./actions.ts";
export * from "./derive.ts";
export * from "./freeze.ts";
export * from "./join-log.ts";
export * from "./logs.ts";
export * from "./rules/forbidden-text.ts";
export * from "./supersession.ts";
export * from "./template-values.ts";
