import { defineRule, objection, shellWord } from "planlint";
import {
  APPROVAL_LIFECYCLE,
  isStale,
  recordOf,
  signedText,
  signOffOf,
  stateOf,
} from "../approval.ts";
import { planWith } from "../examples.ts";

const signed = (timeout: string, box: string) =>
  planWith({ 2: `LOOP_TIMEOUT=${timeout}`, 8: `- [${box}] The operator accepts the terminator` });

export const approvalVoid = defineRule({
  documents: "loop-plan",
  summary: "§2 to §4 of an approved plan change only with its sign-off withdrawn or given again.",
  why: "The operator signed those limits. A tick beside other limits is a signature that nobody gave.",
  examples: {
    invalid: [
      {
        before: signed("2h", "x"),
        text: signed("20h", "x"),
        reports: ["7:1-7:42 error: §2 to §4 changed after the plan was approved."],
      },
    ],
    valid: [{ before: signed("2h", "x"), text: signed("20h", " ") }],
  },
  checkChange({ before, after, actor, workspace, report }) {
    if (!after || stateOf(after) === "draft") return;
    const record = recordOf(after);
    const node = record ?? signOffOf(after)[0];
    const file = shellWord(workspace.show(after.path));
    const approve = `planlint loop-plan approve ${file} --by NAME`;
    const wasApproved = before !== undefined && stateOf(before) === "approved";
    const isNewRecord = record !== undefined && record.hash !== (before && recordOf(before)?.hash);

    const step = { from: "draft", to: "approved", subject: undefined as never, actor };
    const refusal = !wasApproved || isNewRecord ? objection(APPROVAL_LIFECYCLE, step) : undefined;
    if (refusal)
      return report({
        node,
        message: `The plan ${refusal}.`,
        hint: `Ask the user to run: ${approve}`,
      });

    const hasChanged = wasApproved && signedText(before) !== signedText(after);
    if (record ? isStale(after) && (hasChanged || isNewRecord) : hasChanged) {
      const hint = `Run "planlint loop-plan reopen ${file}" before such a change. A human signs again with: ${approve}`;
      report({ node, message: "§2 to §4 changed after the plan was approved.", hint });
    }
  },
});
