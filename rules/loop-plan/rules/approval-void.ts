import { checkFrozen, commandLine, defineRule, objection } from "planlint/authoring";
import type { Document, Hint, Node } from "planlint/authoring";
import { APPROVAL_LIFECYCLE, approveCommand, signOffOf, stateOf } from "../approval.ts";
import { planWith } from "../examples.ts";
import { changedPart, hashOf, recordLine, recordOf, stalePart } from "../signature.ts";
import type { SignedPart } from "../signature.ts";

const WHEN = "after the plan was approved";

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
    const [node, file] = [signatureOf(document), workspace.show(document.path)];
    if (recordOf(document)?.isVersioned)
      return report({ node, message: `${part} changed ${WHEN}.`, hint: howToChange(file) });
    const text =
      "An older planlint recorded this approval, and may have read the markup differently. A human signs again with:";
    const hint = { text, command: approveCommand(file) };
    report({ node, severity: "warn", message: `§2 to §4 may have changed ${WHEN}.`, hint });
  },
  everyParent: true,
  checkChange(context) {
    const { before, after, actor, workspace, report } = context;
    if (!after || stateOf(after) === "draft") return;
    const [record, file] = [recordOf(after), workspace.show(after.path)];
    const wasApproved = before !== undefined && stateOf(before) === "approved";
    const isNewRecord = record !== undefined && record.hash !== (before && recordOf(before)?.hash);

    const step = { from: "draft", to: "approved", subject: undefined as never, actor };
    const refusal = !wasApproved || isNewRecord ? objection(APPROVAL_LIFECYCLE, step) : undefined;
    if (refusal) {
      const hint = { text: "Ask the user to run:", command: approveCommand(file) };
      return report({ node: signatureOf(after), message: `The plan ${refusal}.`, hint });
    }

    if (!isNewRecord && !wasApproved) return;
    // A plan that arrives with its approval is held to the text that was recorded.
    checkFrozen(
      { ...context, before: before ?? after },
      {
        when: WHEN,
        hint: howToChange(file),
        isFrozen: (version) => stateOf(version) === "approved",
        changesIn(old) {
          const name = isNewRecord ? stalePart(after) : unsignedChange(old, after);
          return name ? [{ name, range: signatureOf(after).range }] : [];
        },
      },
    );
  },
});

/** A change back to the recorded text needs no new sign-off. */
function unsignedChange(before: Document, after: Document): SignedPart | undefined {
  const part = changedPart(hashOf(before), hashOf(after));
  const record = recordOf(after);
  const isRecorded = record && (record.isVersioned || part === "§2 to §4");
  return part && isRecorded ? stalePart(after) : part;
}

function signatureOf(document: Document): Node {
  return recordOf(document) ?? signOffOf(document)[0] ?? document;
}

function howToChange(file: string): Hint {
  const text = "A human must sign such a change again. Before you make it, run:";
  return { text, command: commandLine("loop-plan", "reopen", file) };
}
