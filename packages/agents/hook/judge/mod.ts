// What a hook loads once it has something to judge. Most edits are of code, and never need it.
export { lintEdited } from "./after-tool.ts";
export { judgeEdits } from "./before-tool.ts";
export { recordStart, saidIn } from "./session.ts";
export { answerStop } from "./stop.ts";
