import { defineRule } from "planlint/authoring";
import { signOffOf } from "../approval.ts";
import { planWith } from "../examples.ts";
import { inSection } from "../sections.ts";

export const signOff = defineRule({
  documents: "loop-plan",
  severity: "warn",
  summary: "§8 has a sign-off checklist.",
  why: "The plan is a draft until every box of that list is ticked.",
  examples: {
    invalid: planWith({ 8: "Generate the scripts." }),
    reports: ["1:1-1:16 warning: §8 has no sign-off checklist."],
    valid: planWith({ 8: "- [ ] The operator accepts the terminator" }),
  },
  create: inSection(8, ({ heading: node }, { document, report }) => {
    if (signOffOf(document).length > 0) return;
    const hint = 'Add "- [ ] The operator accepts the terminator".';
    report({ node, message: "§8 has no sign-off checklist.", hint });
  }),
});
