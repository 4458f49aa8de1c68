export { answerHook } from "./hook/answer.ts";
export { HOSTS } from "./hook/hosts.ts";
export type { Host } from "./hook/hosts.ts";
export { installHooks, uninstallHooks } from "./hook/install.ts";
export { serveMcp } from "./mcp/server.ts";
