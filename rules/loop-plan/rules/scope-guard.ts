import { defineRule } from "planlint/authoring";
import type { Statement } from "planlint/markdown";
import { planWith } from "../examples.ts";
import { isEnglish, TRANSLATED } from "../language.ts";
import { ENGINE } from "../loop-settings.ts";
import { placeholderIn } from "../placeholders.ts";
import { inSection, withLeads } from "../sections.ts";

const COMMIT = new RegExp(`(?<!auto-?)commit|${TRANSLATED.commit}`, "i");
const BRANCH = new RegExp(`branch|${TRANSLATED.branch}`, "i");
/** What §4 must name, the words that do so, and an example. */
const TOPICS = [
  ["engine", ENGINE, "Executor engine: `codex exec`"],
  ["commit convention", COMMIT, "Commit convention: Conventional Commits"],
  ["branch policy", BRANCH, "Branch policy: one branch for the loop"],
] as const;

const withPolicy = (policy: string) =>
  planWith({
    4: `- Engine: \`codex exec\`\n- Commits: Conventional Commits\n- Branch policy: ${policy}`,
  });

export const scopeGuard = defineRule({
  documents: "loop-plan",
  summary: "§4 names the engine, the commit convention and the branch policy, with no TODO or TBD.",
  why: "What the plan leaves open, the loop decides for itself, in the repository.",
  examples: {
    invalid: withPolicy("TBD"),
    reports: ['5:3-5:21 error: §4 leaves a choice open with "TBD".'],
    valid: withPolicy("one for the loop"),
  },
  create: inSection(4, (section, { document, report }) => {
    const leads = new Set(withLeads(section.all).map(({ lead }) => lead));
    for (const [name, pattern, example] of TOPICS) {
      const mentions = section.all.filter(
        ({ text, cells }) => pattern.test(text) || cells.some(({ column }) => pattern.test(column)),
      );
      if (mentions.some((each) => leads.has(each.text) || !isBareLabel(each))) continue;
      report({
        node: mentions[0] ?? section.heading,
        severity: mentions.length > 0 ? undefined : section.wordSeverity,
        message: `§4 names no ${name}.`,
        hint: `Add a line such as "${example}".`,
      });
    }
    for (const statement of section.all) {
      const { word, isValue } = placeholderIn(statement) ?? {};
      if (word === undefined) continue;
      const isCertain = isValue === true || isEnglish(document, statement.raw);
      const isSpanishWord = word === "todo" && !isCertain && /todo \p{L}/u.test(statement.text);
      if (isSpanishWord) continue;
      report({
        node: statement.lines.find(({ text }) => text.includes(word)) ?? statement,
        severity: isCertain ? undefined : "warn",
        message: `§4 leaves a choice open with "${word}".`,
        hint: "Make the choice, and write it here.",
      });
    }
  }),
});

function isBareLabel({ form, text, children }: Statement): boolean {
  return children.length === 0 && (form === "heading" || /^[^:：|]*[:：|][\s|?.…—–-]*$/.test(text));
}
