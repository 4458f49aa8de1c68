import { defineRule, quote } from "planlint/authoring";
import type { Document, Problem } from "planlint/authoring";
import { delta, requirement as written, SPEC } from "../examples.ts";
import { childrenOf, sectionTitled } from "../headings.ts";
import type { Block } from "../headings.ts";
import { requirementsOf, scenariosOf } from "../requirements.ts";
import type { Named } from "../requirements.ts";

export const requirement = defineRule({
  documents: ["openspec/spec", "openspec/delta"],
  summary: "Every requirement has a text and at least one scenario.",
  why: "The text says what must hold, and a scenario says how to tell that it does.",
  examples: {
    invalid: delta("ADDED", "### Requirement: Undo\n\nThe cart SHALL undo.\n"),
    reports: ['3:1-3:22 error: The requirement "Undo" has no scenario.'],
    valid: [delta("ADDED", written("Undo")), { path: "openspec/specs/cart/spec.md", text: SPEC }],
  },
  create({ document, report }) {
    const all = requirementsOf(document);
    const bare =
      document.kind === "openspec/spec"
        ? withoutScenario(document)
        : all.filter((each) => !scenariosOf(each).some(hasBody));
    const reported = new Set(bare.map(({ range }) => range[0]));
    bare.map(noScenario).forEach(report);
    for (const node of all.filter((each) => !hasText(each) && !reported.has(each.range[0]))) {
      const hint = "Below the heading, say what the system SHALL do.";
      report({ node, message: `The requirement ${quote(node.name)} has no text.`, hint });
    }
  },
});

/** Whether words stand between its heading and the next. */
function hasText({ body }: Block): boolean {
  return body.find(({ isCode }) => !isCode)?.depth === 0;
}

function hasBody({ body }: Block): boolean {
  return body.length > 0;
}

/** In a main spec, OpenSpec takes every heading below Requirements for a requirement. */
function withoutScenario(document: Document): Block[] {
  const section = sectionTitled(document, "Requirements");
  return (section ? childrenOf(section) : []).filter((child) => !childrenOf(child).some(hasBody));
}

function noScenario(node: Block | Named): Problem {
  const name = "name" in node ? node.name : node.title.replace(/^Requirement:\s*/i, "");
  const hint = 'Add "#### Scenario: NAME", with four marks, and its WHEN and THEN below it.';
  return { node, message: `The requirement ${quote(name)} has no scenario.`, hint };
}
