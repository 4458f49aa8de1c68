import { defineRule, lacking, quote, suggest } from "planlint/authoring";
import type { Problem } from "planlint/authoring";
import { STATES } from "../model.ts";
import type { OrgItem } from "../model.ts";
import { orgOf } from "../parser.ts";

export const heading = defineRule({
  summary: "Headings are milestones or steps, each with a state, a priority and a title.",
  why: "Every heading is a unit of work. One that cannot be read as such is never scheduled.",
  documents: "org-plan",
  examples: {
    invalid: [
      {
        text: "* Index the catalogue\n",
        reports: [
          '1:1-1:22 error: The heading "Index the catalogue" has no state and no priority.',
        ],
      },
      {
        text: "* NEXT [#A] Index the catalogue\n*** TODO [#B] Build the index\n",
        reports: [
          '1:3-1:7 error: "NEXT" is not a state.',
          '2:1-2:30 error: The heading "Build the index" has depth 3, but a plan has only two levels.',
        ],
      },
      {
        text: "** TODO [#B] Build the index\n",
        reports: ['1:1-1:29 error: The step "Build the index" has no milestone.'],
      },
    ],
    valid: [
      "* TODO [#A] Index the catalogue\n*Bold* text is prose.\n** TODO [#B] Build the index\n",
    ],
  },
  create({ document, report }) {
    const { headings } = orgOf(document);
    if (headings.length === 0) {
      const hint = 'Add one, as in "* TODO [#A] Title".';
      report({ message: "The plan has no milestone.", hint });
    }
    for (const item of headings) {
      const problem = problemOf(item);
      if (problem) report({ node: item, ...problem });
    }
  },
});

function problemOf(item: OrgItem): Problem | undefined {
  const { level, state, stateWord, priority, title, parent } = item;
  const name = `The heading ${quote(title)}`;
  if (level > 2) {
    const hint = "Make it a step with two stars, or a list item of the step above.";
    return { message: `${name} has depth ${level}, but a plan has only two levels.`, hint };
  }
  if (stateWord && !state) {
    const message = `${quote(stateWord.text)} is not a state.`;
    return { node: stateWord, message, hint: suggest(stateWord.text, STATES) };
  }
  if (priority && !/^\[#[ABC]\]$/.test(priority.text)) {
    const message = `${quote(priority.text)} is not a priority.`;
    return { node: priority, message, hint: "Use [#A], [#B] or [#C]." };
  }

  const lacks = lacking({ state, priority, title });
  if (lacks.length > 0) {
    const whole = ["*".repeat(level), state ?? "TODO", priority?.text ?? "[#B]", title || "Title"];
    const hint = `Write: ${whole.join(" ")}`;
    return { message: `${name} has no ${lacks.join(" and no ")}.`, hint };
  }
  if (level === 1 || parent) return undefined;
  const hint = "Add a milestone above it, or give it one star.";
  return { message: `The step ${quote(title)} has no milestone.`, hint };
}
