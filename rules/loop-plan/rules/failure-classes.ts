import { defineRule } from "planlint/authoring";
import { cellUnder } from "planlint/markdown";
import type { Statement } from "planlint/markdown";
import { planWith } from "../examples.ts";
import { anyOf, wordsOption } from "../language.ts";
import { inSection } from "../sections.ts";

const KNOWN = [
  "TOOL_FAILURE",
  "VERIFY_GAP",
  "CONTRACT_MISSING",
  "STATE_DRIFT",
  "COMMIT_SCOPE_RISK",
  "VALIDATOR_GAP",
  "REWARD_HACK",
  "CONTEXT_OVERFLOW",
  "GOAL_DRIFT",
  "BURN_RATE_ANOMALY",
  "PERMISSION_HIJACK",
  "CONVERGENCE_STALL",
  "OSCILLATION_LOOP",
];
/** The list is open, so any name of this shape that opens a statement is a class. */
const OPENING_NAME = /^[\W\d]*([A-Z]+(?:_[A-Z]+)+)(?![\w=])/;

export const failureClasses = defineRule({
  documents: "loop-plan",
  severity: "warn",
  summary: "§7 names at least one failure class, each with a mitigation.",
  why: "Loops fail in known ways, and each is cheaper to prevent than to find in the morning.",
  options: { words: wordsOption("The known classes. Any other NAME_LIKE_THIS counts too.", KNOWN) },
  examples: {
    invalid: [
      {
        text: planWith({ 7: "- REWARD_HACK" }),
        reports: ["3:1-3:14 warning: REWARD_HACK has no mitigation."],
      },
      {
        text: planWith({ 7: "Nothing should go wrong." }),
        reports: ["1:1-1:40 warning: §7 names no failure class."],
      },
    ],
    valid: [planWith({ 7: "- REWARD_HACK: the benchmark is read-only to the loop." })],
  },
  create: inSection(7, (section, { options, report }) => {
    const known = anyOf(options.words.map((word) => word.replaceAll("_", " ")));
    const named = section.all.flatMap((statement, index) => {
      const name = OPENING_NAME.exec(statement.text)?.[1] ?? known.exec(statement.text)?.[0];
      return name === undefined ? [] : [{ name, statement, next: section.all[index + 1] }];
    });
    if (named.length === 0) {
      const hint =
        "Name those that are likely, such as VERIFY_GAP or REWARD_HACK, each with its mitigation.";
      report({ node: section.heading, message: "§7 names no failure class.", hint });
    }
    for (const { name, statement, next } of named) {
      const goesOn = statement.form === "paragraph" && next && !known.test(next.text);
      const rest = mitigationOf(statement)
        .replace(name, "")
        .replace(/\b(?:TODO|TBD|mitigation)\b/gi, "");
      if (goesOn || /\p{L}{2}/u.test(rest)) continue;
      const hint = "Say what the loop does to prevent or catch it.";
      report({ node: statement, message: `${name} has no mitigation.`, hint });
    }
  }),
});

function mitigationOf(statement: Statement): string {
  const cell = cellUnder(statement, /mitigat|response|counter/i);
  return cell ?? statement.all.map(({ text }) => text).join(" ");
}
