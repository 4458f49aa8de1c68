import { defineRule } from "planlint/authoring";
import { milestone } from "../examples.ts";
import { propertiesOf } from "../model.ts";

const BASELINE = "$gestalt:context-mode";

export const implicitBaseline = defineRule({
  summary: `\`${BASELINE}\` is not among a milestone's skills.`,
  why: "Every executor loads it anyway. The list is for what this milestone needs beyond that.",
  documents: "org-plan",
  examples: {
    invalid: [
      {
        text: milestone("TODO", `:SKILLS: ${BASELINE} $sql`),
        fixed: milestone("TODO", ":SKILLS: $sql"),
        reports: ["3:10-3:36 error: $gestalt:context-mode is listed, though it is always loaded."],
      },
      {
        text: milestone("TODO", `:SKILLS: ${BASELINE}`),
        reports: ["3:10-3:31 error: $gestalt:context-mode is listed, though it is always loaded."],
      },
    ],
    valid: [milestone("TODO", ":SKILLS: $sql")],
  },
  create: ({ report }) => ({
    Milestone(item) {
      for (const { value } of propertiesOf(item, "SKILLS")) {
        const listed = value.text.split(/\s+/);
        if (!listed.includes(BASELINE)) continue;
        const rest = listed.filter((skill) => skill !== BASELINE).join(" ");
        report({
          node: value,
          message: `${BASELINE} is listed, though it is always loaded.`,
          hint: rest ? "Remove it." : "Replace it with the skills that this milestone needs.",
          // An empty list would be another error, and one that only the author can fix.
          fix: (fixer) => (rest ? fixer.replaceText(value, rest) : undefined),
        });
      }
    },
  }),
});
