import { count, defineRule, idKey, repeatsIn } from "planlint/authoring";
import type { Statement } from "planlint/markdown";
import { criteriaIn } from "../criteria.ts";
import { CRITERIA, planWith } from "../examples.ts";
import { contractOf } from "../loops.ts";
import { sectionAt } from "../sections.ts";

const [FEWEST, MOST] = [3, 6];

function holdsCriteria({ form, children }: Statement): boolean {
  return form === "heading" && criteriaIn(children).some(({ id }) => id !== undefined);
}

export const acCount = defineRule({
  documents: "loop-plan",
  summary: `Each loop has ${FEWEST} to ${MOST} acceptance criteria, with unique IDs.`,
  why: "With fewer, a loop can finish without doing the job. With more, it is two loops.",
  examples: {
    invalid: [
      {
        text: planWith({ 2: "- AC1: All tests pass." }),
        reports: ["1:1-1:25 error: §2 has 1 acceptance criterion, and a loop needs 3 to 6."],
      },
      {
        text: planWith({ 2: CRITERIA.replace("AC3", "AC2") }),
        reports: ["5:1-5:57 error: §2 defines AC2 twice."],
      },
    ],
    valid: [planWith({ 2: `${CRITERIA}\n\nOut of scope:\n\n- ranking` })],
  },
  create({ document, report }) {
    for (const loop of contractOf(document).loops) {
      const { label, criteria } = loop;
      const found = count(criteria.length, "acceptance criterion", "acceptance criteria");
      const message = `${label} has ${found}, and a loop needs ${FEWEST} to ${MOST}.`;
      // In another language, a note may be counted as a criterion, or two loops as one.
      const mayBeMiscounted =
        criteria.some(({ id }) => id === undefined) ||
        loop.statements.filter(holdsCriteria).length > 1;
      const severity = mayBeMiscounted ? sectionAt(document, 2)?.wordSeverity : undefined;
      if (criteria.length < FEWEST) {
        const hint = "Write each as a table row, a list item or a subheading.";
        report({ node: loop, message, hint });
      } else if (criteria.length > MOST) {
        const hint = 'Split the work under "### Loop …" subheadings.';
        report({ node: criteria[MOST], severity, message, hint });
      }

      for (const node of repeatsIn(criteria, ({ id }) => id && idKey(id))) {
        const message = `${label} defines ${node.id ?? ""} twice.`;
        report({ node, severity, message, hint: "Give this one an ID of its own." });
      }
    }
  },
});
