import { resolve } from "node:path";
import { defineAction } from "planlint/authoring";
import { openQuestions } from "../open-questions.ts";
import { disputesIn } from "../plan.ts";
import { file, openDocument } from "./open.ts";

export const handoff = defineAction({
  summary: "print the block that hands a plan to the next agent",
  readOnly: true,
  args: { file },
  run(context) {
    const { document, status } = openDocument(context);
    const activePlan = resolve(context.workspace.root, document.path);
    const [disputed] = disputesIn(document);
    const nextDecision = disputed
      ? `${disputed.id} is DISPUTED (now ${disputed.row.choice}), and needs a human`
      : (openQuestions(document)[0]?.title ?? "None");
    return {
      result: { activePlan, status, nextDecision },
      text: `Active Plan: ${activePlan}\nStatus: ${status}\nNext Decision Needed: ${nextDecision}\n`,
    };
  },
});
