import { defineRule, objection, shellWord } from "planlint/authoring";
import type { Document, Problem, Workspace } from "planlint/authoring";
import { approveCommand, APPROVAL_LIFECYCLE, signOffOf, stateOf } from "../approval.ts";
import { planWith } from "../examples.ts";
import { changedPart, hashOf, recordLine, recordOf, stalePart } from "../signature.ts";
import type { SignedPart } from "../signature.ts";

const signed = (timeout: string, box: string) =>
  planWith({ 2: `LOOP_TIMEOUT=${timeout}`, 8: `- [${box}] The operator accepts the terminator` });

export const approvalVoid = defineRule({
  documents: "loop-plan",
  summary: "§2 to §4 of an approved plan, and the commands of §6, change only with a new sign-off.",
  why: "The operator signed those limits and checks. Nobody has signed the new ones.",
  examples: {
    invalid: [
      {
        before: signed("2h", "x"),
        text: signed("20h", "x"),
        reports: ["7:1-7:42 error: §2 to §4 changed after the plan was approved."],
      },
      {
        text: `${signed("20h", "x")}\n${recordLine("ana", "2026-03-02", "v2:1f0c:9b2e")}\n`,
        reports: ["9:1-9:73 error: §2 to §4 changed after the plan was approved."],
      },
    ],
    valid: [{ before: signed("2h", "x"), text: signed("20h", " ") }],
  },
  create({ document, workspace, report }) {
    const part = stalePart(document);
    if (!part || stateOf(document) === "draft") return;
    const problem = changeProblem(document, part, workspace);
    if (recordOf(document)?.isVersioned) return report(problem);
    report({
      node: problem.node,
      severity: "warn",
      message: "§2 to §4 may have changed after the plan was approved.",
      hint: `An older planlint recorded this approval, and may have read the markup differently. A human signs again with: ${approveCommand(workspace.show(document.path))}`,
    });
  },
  everyParent: true,
  checkChange({ before, after, actor, workspace, report }) {
    if (!after || stateOf(after) === "draft") return;
    const record = recordOf(after);
    const wasApproved = before !== undefined && stateOf(before) === "approved";
    const isNewRecord = record !== undefined && record.hash !== (before && recordOf(before)?.hash);

    const step = { from: "draft", to: "approved", subject: undefined as never, actor };
    const refusal = !wasApproved || isNewRecord ? objection(APPROVAL_LIFECYCLE, step) : undefined;
    if (refusal) {
      return report({
        node: record ?? signOffOf(after)[0],
        message: `The plan ${refusal}.`,
        hint: `Ask the user to run: ${approveCommand(workspace.show(after.path))}`,
      });
    }

    const part = isNewRecord ? stalePart(after) : wasApproved && unsignedChange(before, after);
    if (part) report(changeProblem(after, part, workspace));
  },
});

/** A change back to the recorded text needs no new sign-off. */
function unsignedChange(before: Document, after: Document): SignedPart | undefined {
  const part = changedPart(hashOf(before), hashOf(after));
  const record = recordOf(after);
  const isRecorded = record && (record.isVersioned || part === "§2 to §4");
  return part && isRecorded ? stalePart(after) : part;
}

function changeProblem(document: Document, part: SignedPart, workspace: Workspace): Problem {
  const file = workspace.show(document.path);
  return {
    node: recordOf(document) ?? signOffOf(document)[0],
    message: `${part} changed after the plan was approved.`,
    hint: `Run "planlint loop-plan reopen ${shellWord(file)}" before such a change. A human signs again with: ${approveCommand(file)}`,
  };
}
