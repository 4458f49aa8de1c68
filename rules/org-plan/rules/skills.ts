import { defineRule, quote, repeatsIn } from "planlint/authoring";
import { milestone, step } from "../examples.ts";
import { describe, propertiesOf, surplus } from "../model.ts";

const REFERENCE = /^\$[A-Za-z0-9][\w.:-]*$/;

export const skills = defineRule({
  summary: "A milestone lists its skills once, as `$name` references one space apart.",
  why: "An executor loads exactly these skills, and stops without working if it cannot.",
  documents: "org-plan",
  examples: {
    invalid: [
      {
        text: milestone("TODO", ":SKILLS: $testing, sql"),
        reports: ['3:10-3:23 error: "$testing, sql" is not $name references, one space apart.'],
      },
      {
        text: milestone("TODO", ":ID: index") + step("TODO", ":SKILLS: $sql"),
        reports: [
          '1:1-1:32 error: The milestone "Index the catalogue" lists no skills.',
          '7:1-7:14 error: The step "Build the index" has a :SKILLS: property.',
        ],
      },
    ],
    valid: [milestone("TODO", ":SKILLS: $team:testing $sql")],
  },
  create: ({ report }) => ({
    Milestone(item) {
      surplus(item, "SKILLS").forEach(report);
      const node = propertiesOf(item, "SKILLS")[0]?.value;
      if (!node?.text) {
        return report({
          node: node ?? item,
          message: `The ${describe(item)} lists no skills.`,
          hint: 'Write ":SKILLS: $name $other" in its drawer, with the skills that its executor must load.',
        });
      }
      const references = node.text.split(" ");
      const [twice] = repeatsIn(references, (reference) => reference);
      const names = node.text.match(/[A-Za-z0-9][\w.:-]*/g) ?? ["name"];
      const hint = `Write ":SKILLS: ${[...new Set(names)].map((name) => `$${name}`).join(" ")}".`;
      if (!references.every((reference) => REFERENCE.test(reference))) {
        const message = `${quote(node.text)} is not $name references, one space apart.`;
        report({ node, message, hint });
      } else if (twice) report({ node, message: `The skill ${twice} is listed twice.`, hint });
    },
    Step: (item) => surplus(item, "SKILLS").forEach(report),
  }),
});
