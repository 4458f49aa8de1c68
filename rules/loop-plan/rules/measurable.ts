import { defineRule, quote } from "planlint";
import type { Criterion } from "../criteria.ts";
import { nameOf } from "../done-gate.ts";
import { planWith } from "../examples.ts";
import { contractOf } from "../loops.ts";

const GENERIC =
  /(?<![\w-])(?<!\b(?:the|an?|this|each|every|bug) )(?:improv(?:e[sd]?|ing)|optimi[sz](?:e[sd]?|ing)|refactor(?:s|ed|ing)?|clean(?:s|ed|ing)?[ -]?up|fix(?:e[sd]|ing)?|ma(?:kes?|de|king)\b[^.]{0,60}?\b(?:better|faster))(?![\w-])/i;
/** The digits of `p95`, `#123` or `AC2` are no amount. */
const AMOUNT =
  /(?<![\w#./-])(?<!\b(?:AC|issue|ticket|loop|step) )[-.]?\d|\b(?:zero|two|three|four|five|ten|half|twice)\b/i;
const CONDITION =
  /\b(?:pass(?:es|ed|ing)?|fails?|succeeds?|exits?|returns?|responds?|throws?|rejects?|accepts?|exists?|equals?|match(?:es)?|contains?|compiles?|green|true|false|no|none|never|identical|unchanged|absent|empty|without (?:any )?(?:errors?|warnings?|failures?))\b/i;

export const measurable = defineRule({
  documents: "loop-plan",
  summary: "No criterion rests on a generic verb without a number or a yes-or-no condition.",
  why: 'A loop that is told to "improve search" cannot tell when it has.',
  examples: {
    invalid: [
      {
        text: planWith({ 2: "- AC1: Improve search. Verify: `npm run bench -- --max 200`" }),
        reports: ['3:1-3:60 error: AC1 says "Improve" with no number and no yes-or-no condition.'],
      },
    ],
    valid: [
      planWith({
        2: "- AC1: Improve p95 to under 200 ms.\n- AC2: Fix the import, so that its test passes.",
      }),
    ],
  },
  create: ({ report }) => ({
    Document(document) {
      for (const loop of contractOf(document).loops) {
        for (const criterion of loop.criteria) {
          const verb = vagueVerb(criterion);
          if (verb === undefined) continue;
          report({
            node: criterion,
            message: `${nameOf(criterion, loop)} says ${quote(verb)} with no number and no yes-or-no condition.`,
            hint: 'Say what will be true, as in "p95 is under 200 ms" or "the import test passes".',
          });
        }
      }
    },
  }),
});

function vagueVerb({ text, code, commands }: Criterion): string | undefined {
  const without = (spans: readonly string[]) =>
    spans.reduce((rest, span) => rest.replace(span, " "), text);
  const claim = without(commands.map((command) => command.text));
  return AMOUNT.test(claim) || CONDITION.test(claim) ? undefined : GENERIC.exec(without(code))?.[0];
}
