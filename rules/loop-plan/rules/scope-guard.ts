import { defineRule } from "planlint";
import type { Statement } from "planlint/markdown";
import { planWith } from "../examples.ts";
import { sectionAt, withLeads } from "../sections.ts";

const TOPICS = [
  {
    name: "engine",
    pattern: /engine|executor|EXEC_CMD/i,
    example: "Executor engine: `codex exec`",
  },
  {
    name: "commit convention",
    pattern: /(?<!auto-?)commit/i,
    example: "Commit convention: Conventional Commits",
  },
  { name: "branch policy", pattern: /branch/i, example: "Branch policy: one branch for the loop" },
];

/** "verify.sh greps for TODO markers" leaves nothing open. */
const PLACEHOLDER =
  /(?<!\b(?:no|for|any|on|of|rejects?|without|or|and) |[/|])(?:\b(?:TODO|TBD|[Tt]o be (?:decided|determined))\b|(?<=[:|] )(?:todo|tbd)\b)(?!\S* (?:markers?|comments?|placeholders?)|[/|.]\w)/;

export const scopeGuard = defineRule({
  documents: "loop-plan",
  summary: "§4 names the engine, the commit convention and the branch policy, with no TODO or TBD.",
  why: "What the plan leaves open, the loop decides for itself, in the repository.",
  examples: {
    invalid: [
      {
        text: planWith({
          4: "- Engine: `codex exec`\n- Commits: Conventional Commits\n- Branch policy: TBD",
        }),
        reports: ['5:3-5:21 error: §4 leaves a choice open with "TBD".'],
      },
    ],
    valid: [
      planWith({
        4: "- Engine: `codex exec`\n- Commits: Conventional Commits\n- Branch policy: one for the loop",
      }),
    ],
  },
  create: ({ report }) => ({
    Document(document) {
      const section = sectionAt(document, 4);
      if (!section) return;
      const leads = new Set(withLeads(section.all).map(({ lead }) => lead));
      for (const { name, pattern, example } of TOPICS) {
        const mentions = section.all.filter(
          ({ text, cells }) =>
            pattern.test(text) || cells.some(({ column }) => pattern.test(column)),
        );
        if (mentions.some((statement) => leads.has(statement.text) || !isBareLabel(statement)))
          continue;
        report({
          node: mentions[0] ?? section.heading,
          message: `§4 names no ${name}.`,
          hint: `Add a line such as "${example}".`,
        });
      }
      for (const statement of section.all) {
        const [word] = PLACEHOLDER.exec(statement.text) ?? [];
        const node = statement.lines.find(({ text }) => word && text.includes(word)) ?? statement;
        if (word)
          report({
            node,
            message: `§4 leaves a choice open with "${word}".`,
            hint: "Make the choice, and write it here.",
          });
      }
    },
  }),
});

function isBareLabel({ form, text, children }: Statement): boolean {
  return children.length === 0 && (form === "heading" || /^[^:：|]*[:：|][\s|?.…—–-]*$/.test(text));
}
