import { defineAction } from "planlint/authoring";
import { nextActionOf } from "../progress.ts";
import { openPlan, plan } from "./open.ts";

export const nextAction = defineAction({
  summary: "print the one legal next step, with its executor, skills and command",
  readOnly: true,
  args: { plan },
  run(context) {
    const opened = openPlan(context);
    const result = nextActionOf(opened, opened.gates);
    const lines = [
      result.instruction,
      `Executor: ${result.executor}`,
      result.skills.length > 0 ? `Skills: ${result.skills.join(" ")}` : [],
      result.command ? `Command: ${result.command}` : [],
    ];
    return { result, text: `${lines.flat().join("\n")}\n` };
  },
});
