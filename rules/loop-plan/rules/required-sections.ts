import type { Rule } from "planlint";
import { requiredSectionsRule } from "planlint/markdown";
import { planWith } from "../examples.ts";

const first = { 1: "", 2: "", 3: "", 4: "", 5: "", 6: "", 7: "" };

export const requiredSections: Rule = {
  ...requiredSectionsRule,
  documents: "loop-plan",
  summary: "All eight sections are present, in order.",
  examples: {
    invalid: [
      {
        text: planWith(first),
        fixed: `${planWith(first)}\n## Next Step\n`,
        reports: ['13:1-13:40 error: The section "Next Step" is missing.'],
      },
    ],
    valid: [planWith({ ...first, 8: "" })],
  },
};
