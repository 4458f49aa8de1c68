import { defineRule } from "planlint/authoring";
import { REQUIREMENTS } from "../examples.ts";
import { requirementsOf } from "../requirements.ts";

export const criterionNumbers = defineRule({
  documents: "kiro/requirements",
  severity: "warn",
  summary: "No two requirements, and no two criteria of one, have the same number.",
  why: "The rendered list counts on, so a citation means one criterion in the source and another on the page.",
  examples: {
    invalid: `${REQUIREMENTS}2. THE cart SHALL empty.\n`,
    reports: ["5:1-5:25 warning: Two criteria have the number 1.2."],
    valid: [REQUIREMENTS, REQUIREMENTS.replace("2.", "1.")],
  },
  create({ document, report }) {
    for (const node of requirementsOf(document).repeats) {
      const hint = "Number the list in order, and correct the tasks that cite it.";
      const message = node.optional
        ? `Two criteria have the number ${node.id}.`
        : `The requirement ${node.id} is defined twice.`;
      report({ node, message, hint });
    }
  },
});
