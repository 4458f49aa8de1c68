import { defineRule } from "planlint/authoring";
import { describe, isReviewed, propertiesOf } from "../model.ts";
import { milestone } from "../examples.ts";

export const reviewedIsDone = defineRule({
  summary: "Only a DONE milestone is REVIEWED.",
  why: "Work that is added after the review would be finished without anyone looking at it.",
  documents: "org-plan",
  severity: "warn",
  examples: {
    invalid: milestone("WIP", ":REVIEW_STATUS: REVIEWED"),
    reports: ['3:17-3:25 warning: The milestone "Index the catalogue" is REVIEWED, but WIP.'],
    valid: milestone("DONE", ":REVIEW_STATUS: REVIEWED"),
  },
  create: ({ report }) => ({
    Milestone(item) {
      if (!isReviewed(item) || !item.state || item.state === "DONE") return;
      report({
        node: propertiesOf(item, "REVIEW_STATUS")[0]?.value,
        message: `The ${describe(item)} is REVIEWED, but ${item.state}.`,
        hint: "Set it to UNREVIEWED, and have it reviewed once it is DONE.",
      });
    },
  }),
});
