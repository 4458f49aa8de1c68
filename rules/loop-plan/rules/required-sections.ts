import type { Document, Problem, Rule } from "planlint/authoring";
import { markdownOf, requiredSectionsRule, sectionsOf } from "planlint/markdown";
import { planWith } from "../examples.ts";
import { SECTIONS } from "../headings.ts";

const first = { 1: "", 2: "", 3: "", 4: "", 5: "", 6: "", 7: "" };

export const requiredSections: Rule = {
  ...requiredSectionsRule,
  documents: "loop-plan",
  summary: "All eight sections are present, in order.",
  examples: {
    invalid: planWith(first),
    reports: ['13:1-13:40 error: The section "Next Step" is missing.'],
    fixed: `${planWith(first)}\n## Next Step\n`,
    valid: [planWith({ ...first, 8: "" }), `${planWith(first)}\n**§8 Siguiente paso**\n`],
  },
  create(context) {
    const { document } = context;
    const report = (problem: Problem) =>
      context.report(problem.fix && mayBeComplete(document) ? withoutFix(problem) : problem);
    return requiredSectionsRule.create?.({ ...context, report });
  },
};

/** Whether the missing sections may be there under titles that planlint does not know. */
function mayBeComplete(document: Document): boolean {
  const found = [...sectionsOf(document).values()].map(({ heading }) => heading.range[0]);
  const hasOtherHeading = markdownOf(document).sections.some(
    (section, index) => !found.includes(section.range[0]) && (index > 0 || section.depth > 1),
  );
  const hasOtherTitleLine = /^(?:\*\*|__|<[bh]|<summary>)[^\n]*[*_>:：]$|^§ ?\d/m.test(
    document.sourceCode.text,
  );
  return found.length < SECTIONS.length / 2 || hasOtherHeading || hasOtherTitleLine;
}

function withoutFix({ node, message, hint = [] }: Problem): Problem {
  const number = SECTIONS.findIndex(({ title }) => message.includes(title)) + 1;
  const advice = `If it is there under another title, start that heading with "§${number}".`;
  return { node, message, hint: [hint, advice] };
}
