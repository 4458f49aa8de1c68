import { defineRule, quote } from "planlint/authoring";
import { describe, propertiesOf, surplus } from "../model.ts";
import { setProperty } from "../edits.ts";
import { milestone, step } from "../examples.ts";

const KEY = "REVIEW_STATUS";

export const reviewStatus = defineRule({
  summary: "A milestone has one `:REVIEW_STATUS:`, which is UNREVIEWED or REVIEWED.",
  why: "It is the only record of whether a reviewer has accepted the work.",
  documents: "org-plan",
  examples: {
    invalid: [
      {
        text: milestone("TODO", ":ID: index"),
        fixed: milestone("TODO", ":ID: index", ":REVIEW_STATUS: UNREVIEWED"),
        reports: ['1:1-1:32 error: The milestone "Index the catalogue" has no review status.'],
      },
      {
        text: milestone("DONE", ":REVIEW_STATUS: OK") + step("DONE", ":REVIEW_STATUS: REVIEWED"),
        reports: [
          '3:17-3:19 error: "OK" is not a review status.',
          '7:1-7:25 error: The step "Build the index" has a :REVIEW_STATUS: property.',
        ],
      },
    ],
    valid: [milestone("TODO", ":REVIEW_STATUS: UNREVIEWED")],
  },
  create: ({ sourceCode, report }) => ({
    Milestone(item) {
      const value = propertiesOf(item, KEY)[0]?.value;
      if (!value) {
        report({
          node: item,
          message: `The ${describe(item)} has no review status.`,
          hint: `Write ":${KEY}: UNREVIEWED" in its drawer.`,
          fix: () => setProperty(sourceCode, item, KEY, "UNREVIEWED"),
        });
      } else if (!/^(?:UN)?REVIEWED$/.test(value.text)) {
        const hint = "Write UNREVIEWED or, once a reviewer has accepted the work, REVIEWED.";
        report({ node: value, message: `${quote(value.text)} is not a review status.`, hint });
      }
      surplus(item, KEY).forEach(report);
    },
    Step: (item) => surplus(item, KEY).forEach(report),
  }),
});
