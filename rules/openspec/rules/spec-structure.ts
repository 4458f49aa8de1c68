import { defineRule, quote } from "planlint/authoring";
import type { Document, Problem } from "planlint/authoring";
import { SPEC } from "../examples.ts";
import { childrenOf, linesOf, sectionTitled } from "../headings.ts";
import { isRequirement, operationOf, requirementsOf, topSections } from "../requirements.ts";

export const specStructure = defineRule({
  documents: "openspec/spec",
  summary: "A main spec has a purpose, and its requirements stand under one Requirements heading.",
  why: "OpenSpec sees no requirement anywhere else, so it can neither list it nor apply a change to it.",
  examples: {
    invalid: [
      {
        text: SPEC.replace("Purpose", "Overview"),
        reports: ['1:1-1:1 error: The spec has no "Purpose" section.'],
      },
      {
        text: SPEC.replace("## Req", "## ADDED Req"),
        reports: [
          '5:1-5:22 error: "ADDED Requirements" belongs in a change, and not in a main spec.',
        ],
      },
    ],
    valid: [SPEC],
  },
  create({ document, report }) {
    const problem = firstProblem(document);
    if (problem) report(problem);
  },
});

/** A delta that was copied whole has all of these faults, from one cause. */
function firstProblem(document: Document): Problem | undefined {
  const hint =
    'Write "## Purpose" with a few sentences, and then "## Requirements" above every requirement.';
  const delta = topSections(document).find(operationOf);
  if (delta) {
    const message = `${quote(delta.title)} belongs in a change, and not in a main spec.`;
    return { node: delta, message, hint };
  }

  const purpose = sectionTitled(document, "Purpose");
  const section = sectionTitled(document, "Requirements");
  if (!purpose || !section) {
    const missing = [purpose ? [] : '"Purpose"', section ? [] : '"Requirements"'].flat();
    return { message: `The spec has no ${missing.join(" or ")} section.`, hint };
  }
  if (purpose.body.length === 0) return { node: purpose, message: "The purpose is empty.", hint };

  const inside = new Set(requirementsOf(document).map(({ range }) => range[0]));
  const stray = linesOf(document).find(
    (line) => line.depth === 3 && isRequirement(line) && !inside.has(line.range[0]),
  );
  if (stray)
    return { node: stray, message: `${quote(stray.title)} is not under "## Requirements".`, hint };
  if (childrenOf(section).length > 0) return undefined;
  const message = "The spec has no requirement.";
  return { node: section, message, hint: 'Add "### Requirement: NAME".' };
}
