import { defineRule, quote } from "planlint/authoring";
import { VERIFY_FIELD, withoutCommands } from "../commands.ts";
import type { Criterion } from "../criteria.ts";
import { planWith } from "../examples.ts";
import { halfWidth, isEnglish, TRANSLATED, without } from "../language.ts";
import { criteriaOf } from "../loops.ts";

const GENERIC =
  /(?<![\w-])(?<!\b(?:the|an?|this|each|every|bug) )(?:improv(?:e[sd]?|ing)|optimi[sz](?:e[sd]?|ing)|refactor(?:s|ed|ing)?|clean(?:s|ed|ing)?[ -]?up|fix(?:e[sd]|ing)?|ma(?:kes?|de|king)\b[^.]{0,60}?\b(?:better|faster))(?![\w-])/i;
const QUALITY =
  "readable|maintainable|robust|reliable|stable|efficient|performant|scalable|intuitive|usable|user-friendly|responsive|consistent|modular|secure|flaky|complex|brittle|confusing";
const END = String.raw`(?= ?(?:[.,;(|]|$)| (?:and|than)\b| verif)`;
/** Each of these asks for a change, and leaves open how much of it is enough. */
const VAGUE = [
  GENERIC,
  new RegExp(
    String.raw`(?<![\w-])(?:better|faster|quicker|(?<!the )cleaner|clearer|easier|simpler|nicer|tidier|smoother|safer|(?:more|less) (?:${QUALITY}))(?![\w-])`,
    "i",
  ),
  // "Larger files are streamed" and "a click increases the count" are behaviours.
  new RegExp(
    String.raw`\b(?:(?:is|are|gets?|becomes?) (?:\w+ly |much )?(?:smaller|lower|higher|shorter|lighter|cheaper|reduced|increased|simplified|enhanced)|(?:is|are|feels?) (?:fast|snappy|maintainable|robust|performant|intuitive|user-friendly)(?: enough)?)${END}`,
    "i",
  ),
  /^(?:reduce|increase|decrease|lower|minimi[sz]e|maximi[sz]e|enhance|simplify|streamline|speed up|polish|tidy|harden|fewer)(?![\w-]| case)/i,
];
/** Whether such a criterion also has a yes-or-no condition cannot be told, so it is a warning. */
const VAGUE_IN_TRANSLATION = new RegExp(TRANSLATED.improve, "i");
/** "Faster than the baseline" is true or false. "Faster than before" names nothing to measure. */
const COMPARISON = /\bthan (?!before|now|today|it\b|they\b|ever|currently|previously)/i;
/** Every verify command exits with 0, so saying that adds no threshold. */
const COMMAND_SUCCEEDS = new RegExp(
  String.raw`${VERIFY_FIELD.source} {1,4}\(?(?:must )?(?:exits?(?: with)?(?: code| status)? 0|pass(?:es)?|succeeds?)`,
  "giu",
);
/** The digits of `p95`, `#123` or `AC2` are not an amount. */
const AMOUNT =
  /(?<![\w#./-])(?<!\b(?:AC|issue|ticket|loop|step) )[-.]?\d|\b(?:zero|two|three|four|five|ten|half|twice)\b/i;
const CONDITION =
  /\b(?:pass(?:es|ed|ing)?|fails?|succeeds?|exits?|returns?|responds?|throws?|rejects?|accepts?|exists?|equals?|match(?:es)?|contains?|compiles?|green|true|false|no|none|never|identical|unchanged|absent|empty|without (?:any )?(?:errors?|warnings?|failures?))\b/i;

export const measurable = defineRule({
  documents: "loop-plan",
  summary:
    "No criterion rests on a generic verb or a comparative without a number or a yes-or-no condition.",
  why: 'A loop that is told to "improve search" cannot tell when it has.',
  examples: {
    invalid: [
      {
        text: planWith({ 2: "- AC1: Improve search. Verify: `npm run bench -- --max 200`" }),
        reports: ['3:1-3:60 error: AC1 says "Improve" with no number and no yes-or-no condition.'],
      },
      {
        text: planWith({ 2: "- AC1: The parser is easier to read." }),
        reports: ['3:1-3:37 error: AC1 says "easier" with no number and no yes-or-no condition.'],
      },
    ],
    valid: [
      planWith({
        2: "- AC1: Improve p95 to under 200 ms.\n- AC2: Fix the import, so that its test passes.",
      }),
    ],
  },
  create({ document, report }) {
    for (const criterion of criteriaOf(document)) {
      const verb = vagueVerb(criterion);
      if (verb === undefined) continue;
      const isCertain = isEnglish(document, criterion.text) && !VAGUE_IN_TRANSLATION.test(verb);
      report({
        node: criterion,
        severity: isCertain ? undefined : "warn",
        message: `${criterion.name} says ${quote(verb)} with no number and no yes-or-no condition.`,
        hint: 'Say what will be true, as in "p95 is under 200 ms" or "the import test passes".',
      });
    }
  },
});

function vagueVerb({ text, code, commands }: Criterion): string | undefined {
  const claim = halfWidth(withoutCommands(text, commands, " ")).replace(COMMAND_SUCCEEDS, "");
  if (AMOUNT.test(claim) || CONDITION.test(claim) || COMPARISON.test(claim)) return undefined;
  const prose = without(text, code, " ").trim();
  return [...VAGUE, VAGUE_IN_TRANSLATION].map((pattern) => pattern.exec(prose)?.[0]).find(Boolean);
}
