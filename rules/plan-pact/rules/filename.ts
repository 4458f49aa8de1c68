import { defineRule, isDate, isKebabCase, quote, toKebabCase } from "planlint/authoring";
import { fileNameOf, readFileName } from "../file-name.ts";
import { fieldOf } from "../frontmatter.ts";
import { pactSettings } from "../settings.ts";

const named = (name: string) => ({ path: `plans/${name}`, text: "# Search\n" });

export const filename = defineRule({
  summary: "Files are named `YYYY-MM-DD-topic.type.md`, with no version or agent in the topic.",
  why: "A `-v2` or `-claude` copy forks the plan, and the next reader cannot tell which one holds.",
  documents: "plan-pact",
  examples: {
    invalid: [
      {
        ...named("2026-03-02-search-v2.plan.md"),
        reports: ['1:1-1:1 error: The topic "search-v2" ends in a version.'],
      },
      {
        ...named("2026-02-30-search.plan.md"),
        reports: ["1:1-1:1 error: The name's date 2026-02-30 is not a real date."],
      },
      {
        ...named("Search_Notes.md"),
        reports: ['1:1-1:1 error: The name "Search_Notes.md" is not YYYY-MM-DD-topic.type.md.'],
      },
      {
        ...named("2026-03-02-search-codex.plan.md"),
        reports: ['1:1-1:1 warning: The topic "search-codex" ends in the name of an agent.'],
      },
    ],
    valid: [{ path: "plans/2026-03-02-cursor-paging.plan.md", text: "# Paging\n" }],
  },
  create({ document, report }) {
    const { base, date, topic, type } = readFileName(document.path);
    const day = [date, fieldOf(document, "date")].find((text) => text && isDate(text));
    const extension = type ?? document.kind.replace(/^.*\//, "");
    const rename = (slug = toKebabCase(topic.replace(/^[\d_.-]{6,}/, "")) || "topic") =>
      `Rename it to ${fileNameOf(day ?? "YYYY-MM-DD", slug, extension)}.`;
    const wrong = (message: string, hint = rename()) => report({ message, hint });

    if (!date || !type) return wrong(`The name ${quote(base)} is not YYYY-MM-DD-topic.type.md.`);
    if (!isDate(date)) return wrong(`The name's date ${date} is not a real date.`);
    if (!isKebabCase(topic)) return wrong(`The topic ${quote(topic)} is not kebab-case.`);
    if (/-v\d+$/.test(topic)) {
      return wrong(
        `The topic ${quote(topic)} ends in a version.`,
        "Edit the earlier plan in place, or give this one a topic of its own and link the two with supersedes.",
      );
    }
    // A warning only, since a topic such as "move-to-gemini" may be about the agent.
    const { agents } = pactSettings(document);
    const agent = agents.find((name) => topic.endsWith(`-${name.toLowerCase()}`));
    if (agent === undefined) return;
    report({
      severity: "warn",
      message: `The topic ${quote(topic)} ends in the name of an agent.`,
      hint: `${rename(topic.slice(0, -agent.length - 1))} Authors belong in the frontmatter.`,
    });
  },
});
