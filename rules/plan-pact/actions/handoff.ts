import { resolve } from "node:path";
import { defineAction } from "planlint/authoring";
import type { Document } from "planlint/authoring";
import { openQuestions } from "../open-questions.ts";
import { disputesIn } from "../plan.ts";
import { file } from "./arguments.ts";
import { requireStatus } from "./supersede.ts";

export const handoff = defineAction({
  summary: "print the block that hands a plan to the next agent",
  readOnly: true,
  args: { file },
  run(context) {
    const document = context.open(context.args.file, "plan-pact");
    const { status } = requireStatus(context, document);
    const activePlan = resolve(context.workspace.root, document.path);
    const nextDecision = nextDecisionOf(document);
    return {
      result: { activePlan, status, nextDecision },
      text: `Active Plan: ${activePlan}\nStatus: ${status}\nNext Decision Needed: ${nextDecision}\n`,
    };
  },
});

function nextDecisionOf(document: Document): string {
  const [disputed] = disputesIn(document);
  if (disputed) return `${disputed.id} is DISPUTED (now ${disputed.row.choice}), and needs a human`;
  return openQuestions(document)[0]?.title ?? "None";
}
