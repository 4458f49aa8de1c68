export { answerHook } from "./answer.ts";
export { HOSTS } from "./hosts.ts";
export type { Host } from "./hosts.ts";
export { installHooks, uninstallHooks } from "./install.ts";
