import { defineRule } from "#kernel";
import { tasks, TASKS } from "./examples.ts";

const suppressed = `<!-- planlint-ignore-file spec-kit/references -->\n${tasks}`;

/** Its check is `judgeGuard`, since it is about the config, the baseline and the hooks too. */
export const loosened = defineRule({
  severity: "warn",
  summary: "Only a person makes planlint check less.",
  why: "The quickest way past a check is to switch it off. This finds a rule that is turned down, a plan that is ignored, a new suppression or baseline entry, and a hook that is removed. An agent's edit is human-only, and over a range this names what is now hidden. The earlier config sets its severity.",
  examples: {
    invalid: { path: TASKS, before: tasks, text: suppressed },
    reports: ["1:1-1:50 warning: A comment now silences spec-kit/references in the whole file."],
    valid: { path: TASKS, before: suppressed, text: tasks },
  },
});
