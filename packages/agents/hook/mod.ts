export { HOSTS, PlainReply } from "../hosts.ts";
export type { Host } from "../hosts.ts";
export { answerHook } from "./answer.ts";
