import { defineRule } from "planlint/authoring";
import { signOffOf } from "../approval.ts";
import { planWith } from "../examples.ts";
import { sectionAt } from "../sections.ts";

export const signOff = defineRule({
  documents: "loop-plan",
  severity: "warn",
  summary: "§8 has a sign-off checklist.",
  why: "The plan is a draft until every box of that list is ticked.",
  examples: {
    invalid: [
      {
        text: planWith({ 8: "Generate the scripts." }),
        reports: ["1:1-1:16 warning: §8 has no sign-off checklist."],
      },
    ],
    valid: [planWith({ 8: "- [ ] The operator accepts the terminator" })],
  },
  create({ document, report }) {
    const node = sectionAt(document, 8)?.heading;
    if (!node || signOffOf(document).length > 0) return;
    report({
      node,
      message: "§8 has no sign-off checklist.",
      hint: 'Add "- [ ] The operator accepts the terminator".',
    });
  },
});
