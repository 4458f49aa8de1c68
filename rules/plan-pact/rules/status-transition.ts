import type { Rule } from "planlint/authoring";
import { withFrontmatter } from "../examples.ts";

export const statusTransition: Rule = {
  documents: "plan-pact",
  examples: {
    invalid: [
      {
        before: withFrontmatter("status: complete"),
        text: withFrontmatter("status: active"),
        reports: ["2:9-2:15 error: The status cannot go from complete to active."],
      },
    ],
    valid: [
      { before: withFrontmatter("status: draft"), text: withFrontmatter("status: complete") },
    ],
  },
};
