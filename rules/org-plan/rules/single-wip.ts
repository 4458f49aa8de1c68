import { defineRule } from "planlint/authoring";
import { describe, isWip } from "../model.ts";
import { milestone, step } from "../examples.ts";
import { orgOf } from "../parser.ts";

export const singleWip = defineRule({
  summary: "At most one milestone and one step are WIP.",
  why: "There is one writer. After a restart it resumes the WIP item, and two leave it guessing.",
  documents: "org-plan",
  examples: {
    invalid: milestone("WIP") + step("WIP") + step("WIP"),
    reports: [
      '3:4-3:7 error: The step "Build the index" is WIP, and so is the step "Build the index".',
    ],
    valid: milestone("WIP") + step("WIP") + step("TODO"),
  },
  create({ document, report }) {
    const active = orgOf(document).items.filter(isWip);
    for (const level of [1, 2]) {
      const [first, ...others] = active.filter((item) => item.level === level);
      if (!first) continue;
      for (const item of others) {
        report({
          node: item.stateWord,
          message: `The ${describe(item)} is WIP, and so is the ${describe(first)}.`,
          hint: "Finish one of them, or set it back to TODO.",
        });
      }
    }
  },
});
