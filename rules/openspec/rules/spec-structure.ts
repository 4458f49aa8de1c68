import { defineRule, lacking, quote } from "planlint/authoring";
import type { Node } from "planlint/authoring";
import { SPEC } from "../examples.ts";
import { childrenOf, linesOf, sectionTitled } from "../headings.ts";
import { deltaSections, isRequirement, requirementsOf } from "../requirements.ts";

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
  // A delta that was copied whole has all of these faults, from one cause, so only the first is reported.
  create({ document, report }) {
    const hint =
      'Write "## Purpose" with a few sentences, and then "## Requirements" above every requirement.';
    const fault = (message: string, node?: Node) => report({ node, message, hint });
    const [delta] = deltaSections(document);
    if (delta)
      return fault(`${quote(delta.title)} belongs in a change, and not in a main spec.`, delta);

    const purpose = sectionTitled(document, "Purpose");
    const section = sectionTitled(document, "Requirements");
    if (!purpose || !section) {
      const missing = lacking({ Purpose: purpose, Requirements: section }).map(quote);
      return fault(`The spec has no ${missing.join(" or ")} section.`);
    }
    if (purpose.body.length === 0) return fault("The purpose is empty.", purpose);

    const inside = new Set(requirementsOf(document).map(({ range }) => range[0]));
    const stray = linesOf(document).find(
      (line) => line.depth === 3 && isRequirement(line) && !inside.has(line.range[0]),
    );
    if (stray) return fault(`${quote(stray.title)} is not under "## Requirements".`, stray);
    if (childrenOf(section).length > 0) return;
    const message = "The spec has no requirement.";
    report({ node: section, message, hint: 'Add "### Requirement: NAME".' });
  },
});
