import { defineRule, quote } from "planlint/authoring";
import { flawOf } from "../commands.ts";
import type { Criterion } from "../criteria.ts";
import { commandsOf } from "../done-gate.ts";
import { planWith } from "../examples.ts";
import { criteriaOf } from "../loops.ts";
import { sectionAt } from "../sections.ts";

export const acOracle = defineRule({
  documents: "loop-plan",
  summary: "Every acceptance criterion has a verify command that can fail.",
  why: "An unattended loop stops when its checks pass. With no real check, it can only declare itself done.",
  examples: {
    invalid: [
      {
        text: planWith({ 2: "- AC1: All tests pass." }),
        reports: ["3:1-3:23 error: AC1 has no verify command."],
      },
      {
        text: planWith({ 2: "- AC1: All tests pass. Verify: `npm test || true`" }),
        reports: ['3:1-3:50 error: AC1 is verified by "npm test || true", which cannot fail.'],
      },
      {
        text: planWith({ 2: "- AC1: The chart renders. Verify: run `npm start` and look at it" }),
        reports: [
          '3:1-3:65 error: AC1 is verified by "npm start", which needs a person to judge it.',
        ],
      },
    ],
    valid: [planWith({ 2: "- AC1: All tests pass.", 6: "- AC1: `npm test`" })],
  },
  create({ document, report }) {
    const section = sectionAt(document, 2);
    const groups = new Map(section?.all.map(({ range, group }) => [range[0], group]));
    const verified = criteriaOf(document).filter((one) => commandsOf(document, one).length > 0);
    const verifiedGroups = new Set(verified.map(({ range }) => groups.get(range[0])));
    // In another language, a list with no ID and no command may be under "Out of scope".
    const mayBeANote = ({ id, range }: Criterion) =>
      id === undefined && verified.length > 0 && !verifiedGroups.has(groups.get(range[0]));
    for (const criterion of criteriaOf(document)) {
      const { name } = criterion;
      const commands = commandsOf(document, criterion);
      const [first] = commands;
      if (!first) {
        const hint = "Put a command, in backticks, beside it or in its row of §6.";
        const severity = mayBeANote(criterion) ? section?.wordSeverity : undefined;
        report({ node: criterion, severity, message: `${name} has no verify command.`, hint });
      } else if (commands.every(flawOf)) {
        report({
          node: first,
          message: `${name} is verified by ${quote(first.text)}, which ${flawOf(first) ?? ""}.`,
          hint: "Give a command that exits with a status other than 0 while the criterion is unmet.",
        });
      }
    }
  },
});
