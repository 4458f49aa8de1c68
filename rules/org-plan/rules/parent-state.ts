import { defineRule, listOf } from "planlint/authoring";
import { describe } from "../model.ts";
import { milestone, step } from "../examples.ts";

export const parentState = defineRule({
  summary: "The steps of a DONE milestone are DONE, and those of a TODO milestone are TODO.",
  why: "A milestone goes to review when it is DONE, so an open step under it is never carried out.",
  documents: "org-plan",
  examples: {
    invalid: [
      {
        text: milestone("DONE") + step("TODO"),
        reports: ['1:3-1:7 error: The milestone "Index the catalogue" is DONE, but L1.1 is TODO.'],
      },
      {
        text: milestone("TODO") + step("WIP"),
        reports: ['1:3-1:7 error: The milestone "Index the catalogue" is TODO, but L1.1 is WIP.'],
      },
    ],
    valid: [milestone("WIP") + step("DONE") + step("TODO")],
  },
  create: ({ report }) => ({
    Milestone(item) {
      const { state, steps } = item;
      if (state !== "DONE" && state !== "TODO") return;
      const apart = steps.filter((child) => child.state && child.state !== state && !child.dropped);
      if (apart.length === 0) return;
      const which = apart.map((child) => `${child.id ?? child.position} is ${child.state ?? ""}`);
      report({
        node: item.stateWord,
        message: `The ${describe(item)} is ${state}, but ${listOf(which)}.`,
        hint: `Set the milestone to WIP ${state === "DONE" ? "until every step is DONE" : "before its steps start"}.`,
      });
    },
  }),
});
