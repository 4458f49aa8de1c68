import { defineRule } from "planlint/authoring";
import { blocksIn, markdownOf, plainText, sectionsOf } from "planlint/markdown";

const OPENING = 'Chosen option: "';
const CHOICE = /^Chosen option: "(.+?)",\s+because\s/s;

export const chosenOption = defineRule({
  summary: "The chosen option is one of the considered options.",
  why: "A choice that was never listed was never weighed against the others.",
  documents: "madr/decision",
  examples: {
    invalid: [
      {
        text: choosing("sqlite"),
        reports: ['8:17-8:23 error: "sqlite" is not one of the considered options.'],
        fixed: choosing("SQLite"),
      },
      {
        text: "---\nstatus: accepted\n---\n## Decision Outcome\n",
        reports: ["4:1-4:20 error: The outcome names no chosen option."],
      },
    ],
    valid: [choosing("SQLite")],
  },
  create: ({ report }) => ({
    Document(document) {
      const sections = sectionsOf(document);
      const [outcome] = blocksIn(sections.get("Decision Outcome"));
      // Only an accepted record must have an outcome, so that a new one starts out clean.
      if (!outcome && markdownOf(document).frontmatter?.data.status !== "accepted") return;
      const typed = outcome?.type === "Paragraph" ? CHOICE.exec(outcome.raw)?.[1] : undefined;
      if (!outcome || !typed) {
        const hint = `Start it with: ${OPENING}X", because ...`;
        const node = outcome ?? sections.get("Decision Outcome")?.heading;
        report({ node, message: "The outcome names no chosen option.", hint });
        return;
      }
      const chosen = plainText(typed);
      const options = blocksIn(sections.get("Considered Options"))
        .flatMap((block) => (block.type === "List" ? block.items : []))
        .map((item) => item.text);
      if (options.includes(chosen)) return;
      const match = options.find((option) => option.toLowerCase() === typed.toLowerCase());
      const start = outcome.range[0] + OPENING.length;
      const range = [start, start + typed.length] as const;
      report({
        range,
        message: `"${chosen}" is not one of the considered options.`,
        hint: match ? `Write "${match}".` : "List it under Considered Options, or choose another.",
        fix: (fixer) => (match ? fixer.replaceTextRange(range, match) : undefined),
      });
    },
  }),
});

function choosing(option: string): string {
  const options = "## Considered Options\n\n- SQLite\n- PostgreSQL\n\n";
  return `${options}## Decision Outcome\n\n${OPENING}${option}", because it needs no server.\n`;
}
