import { defineRule, isDate, isKebabCase, quote, toKebabCase } from "planlint/authoring";
import type { Document, Problem } from "planlint/authoring";
import { fileNameOf, readFileName } from "../file-name.ts";
import { fieldOf } from "../frontmatter.ts";
import { pactSettings } from "../settings.ts";

const VERSION = /-v\d+$/;

export const filename = defineRule({
  summary: "Files are named `YYYY-MM-DD-topic.type.md`, with no version or agent in the topic.",
  why: "A `-v2` or `-claude` copy forks the plan, and the next reader cannot tell which one holds.",
  documents: "plan-pact",
  examples: {
    invalid: [
      {
        path: "plans/2026-03-02-search-v2.plan.md",
        text: "# Search\n",
        reports: ['1:1-1:1 error: The topic "search-v2" ends in a version.'],
      },
      {
        path: "plans/2026-02-30-search.plan.md",
        text: "# Search\n",
        reports: ["1:1-1:1 error: The name's date 2026-02-30 is not a real date."],
      },
      {
        path: "plans/Search_Notes.md",
        text: "# Search\n",
        reports: ['1:1-1:1 error: The name "Search_Notes.md" is not YYYY-MM-DD-topic.type.md.'],
      },
      {
        path: "plans/2026-03-02-search-codex.plan.md",
        text: "# Search\n",
        reports: ['1:1-1:1 warning: The topic "search-codex" ends in the name of an agent.'],
      },
    ],
    valid: [{ path: "plans/2026-03-02-cursor-paging.plan.md", text: "# Paging\n" }],
  },
  create({ document, report }) {
    const problem = problemOf(document);
    if (problem) report(problem);
  },
});

function problemOf(document: Document): Problem | undefined {
  const { base, date, topic, type } = readFileName(document.path);
  const day = [date, fieldOf(document, "date")].find((text) => text && isDate(text));
  const renamed = (slug: string) => {
    const name = fileNameOf(day ?? "YYYY-MM-DD", slug, type ?? document.kind.replace(/^.*\//, ""));
    return `Rename it to ${name}.`;
  };
  const hint = renamed(toKebabCase(topic.replace(/^[\d_.-]{6,}/, "")) || "topic");

  if (!date || !type) {
    return { message: `The name ${quote(base)} is not YYYY-MM-DD-topic.type.md.`, hint };
  }
  if (!isDate(date)) return { message: `The name's date ${date} is not a real date.`, hint };
  if (!isKebabCase(topic)) return { message: `The topic ${quote(topic)} is not kebab-case.`, hint };
  if (VERSION.test(topic)) {
    return {
      message: `The topic ${quote(topic)} ends in a version.`,
      hint: "Edit the earlier plan in place, or give this one a topic of its own and link the two with supersedes.",
    };
  }
  // A warning only, since a topic such as "move-to-gemini" may be about the agent.
  const agent = pactSettings(document).agents.find((name) =>
    topic.endsWith(`-${name.toLowerCase()}`),
  );
  if (agent === undefined) return undefined;
  return {
    severity: "warn",
    message: `The topic ${quote(topic)} ends in the name of an agent.`,
    hint: `${renamed(topic.slice(0, -agent.length - 1))} Authors belong in the frontmatter.`,
  };
}
