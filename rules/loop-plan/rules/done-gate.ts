import { defineRule } from "planlint/authoring";
import { doneGateOf } from "../done-gate.ts";
import { CRITERIA, planWith } from "../examples.ts";
import { TRANSLATED } from "../language.ts";
import { contractOf, criteriaOf } from "../loops.ts";
import { inSection } from "../sections.ts";

const ROLLBACK = new RegExp(
  String.raw`roll(?:ed|ing)?[- ]?back|roll (?:\w+ ){1,3}back|\brevert|${TRANSLATED.rollback}`,
  "i",
);

const SPRINT_GATE =
  /\bsprint\b|exit criteri|plan[- ]level|\b(?:whole|overall|final|integration)\b|\b(?:all|both) (?:\w+ )?loops\b/i;

export const doneGate = defineRule({
  documents: "loop-plan",
  summary:
    "§6 maps every criterion and no unknown one, and asks for a rollback note. A sprint has a gate of its own.",
  why: "The loop is done when §6 says so. A criterion that §6 leaves out is never checked.",
  examples: {
    invalid: planWith({ 2: CRITERIA, 6: "- AC1, AC2: `npm test`\n\nDONE needs a rollback note." }),
    reports: ["7:1-7:31 error: AC3 is not mapped in §6."],
    valid: planWith({ 2: CRITERIA, 6: "- AC1–AC3: `npm run ci`\n\nDONE needs a rollback note." }),
  },
  create: inSection(6, (section, { document, report }) => {
    const { heading: node, text, wordSeverity } = section;
    if (!ROLLBACK.test(text)) {
      const hint = 'Add "DONE needs a rollback note."';
      report({ node, severity: wordSeverity, message: "§6 asks for no rollback note.", hint });
    }
    // The words for it are known only in English.
    if (contractOf(document).isSprint && !wordSeverity && !SPRINT_GATE.test(text)) {
      const hint = 'Add its exit criteria, such as "The sprint is done when `npm run e2e` passes."';
      report({ node, severity: "warn", message: "§6 has no gate for the whole sprint.", hint });
    }
    const criteria = criteriaOf(document);
    if (criteria.length === 0) return;
    const { mapped, unknown } = doneGateOf(document);
    for (const { id, label, name, commands } of criteria.filter((each) => !mapped.has(each))) {
      const row = `| ${label} | \`${commands[0]?.text.split("\n")[0] ?? "COMMAND"}\` |`;
      report({
        node,
        severity: id === undefined ? wordSeverity : undefined,
        message: `${name} is not mapped in §6.`,
        hint: `Add a row such as "${row}".`,
      });
    }
    for (const entry of unknown) {
      report({
        node: entry,
        message: `§6 maps ${entry.id}, which §2 does not define.`,
        formerly: `§6 maps ${entry.id.replace(/(?<!\d)0{1,3}(?=\d{1,3}$)/, "")}, which §2 does not define.`,
        hint: "Correct the ID, or add the criterion to §2.",
      });
    }
  }),
});
