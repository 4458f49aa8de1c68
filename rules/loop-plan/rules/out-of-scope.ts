import { defineRule } from "planlint/authoring";
import { planWith } from "../examples.ts";
import { anyOf, TRANSLATED, wordsOption } from "../language.ts";
import { inSection } from "../sections.ts";

const IN_TRANSLATION = new RegExp(TRANSLATED.outOfScope, "i");

export const outOfScope = defineRule({
  documents: "loop-plan",
  severity: "warn",
  summary: "§2 says what is out of scope.",
  why: "A loop will change anything that helps its checks pass, unless it is told not to.",
  options: {
    words: wordsOption("Any of these marks such a note.", [
      "out of scope",
      "not in scope",
      "non-goal",
      "exclu",
      "must not touch",
      "do not touch",
    ]),
  },
  examples: {
    invalid: planWith({ 2: "- AC1: All tests pass." }),
    reports: ["1:1-1:25 warning: §2 has no out-of-scope notes."],
    valid: planWith({ 2: "- AC1: All tests pass.\n\nOut of scope: ranking." }),
  },
  create: inSection(2, (section, { options, report }) => {
    const columns = section.all.flatMap(({ cells }) => cells.map(({ column }) => column));
    const text = [section.text, ...columns].join("\n");
    if (anyOf(options.words).test(text) || IN_TRANSLATION.test(text)) return;
    const hint = 'Add "Out of scope: …".';
    report({ node: section.heading, message: "§2 has no out-of-scope notes.", hint });
  }),
});
