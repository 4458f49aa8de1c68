// What is checked in one record by itself. Teams vary the form, so these only warn.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { defineRule, folderOf, listOf, memoizeBy, numberedIn, numberOf } from "planlint/authoring";
import type { Node, Section, Workspace } from "planlint/authoring";
import { linksOf, markdownOf, statusOf } from "planlint/markdown";
import { pair, record } from "../examples.ts";
import { TITLE_NUMBER, titleOf } from "../record.ts";
import { supersessions } from "../supersessions.ts";

const warning = { documents: "adr/record", severity: "warn" } as const;

export const titleNumber = defineRule({
  ...warning,
  summary: "A number in the title or the frontmatter is that of the file.",
  why: "A record that was copied or renumbered is cited under the wrong number.",
  examples: {
    invalid: record("Accepted", "ADR-0003: Postgres"),
    reports: ["1:1-1:21 warning: The title has the number 3, but the file has 2."],
    valid: [record(), record("Accepted", "12 factors")],
  },
  create({ document, report }) {
    const own = numberOf(posix.basename(document.path));
    const compare = (place: string, number: string | undefined, node: Node | undefined) => {
      if (!own || !number || Number(number) === parseInt(own, 10)) return;
      const message = `The ${place} has the number ${Number(number)}, but the file has ${own}.`;
      report({ node, message, hint: "Make them agree." });
    };
    const [title, { frontmatter }] = [titleOf(document), markdownOf(document)];
    const stated = JSON.stringify(frontmatter?.data.number ?? null);
    compare("title", TITLE_NUMBER.exec(title?.title ?? "")?.[0], title);
    compare("frontmatter", /^"?(\d+)"?$/.exec(stated)?.[1], frontmatter?.locate("number"));
  },
});

/** Each required section, and the words by which it is known in Nygard's form and in MADR's. */
const SECTIONS = {
  Context: /context|problem|background/i,
  Decision: /decision(?! drivers)/i,
  Consequences: /consequence|decision outcome/i,
};

export const requiredParts = defineRule({
  ...warning,
  summary:
    "A record has a status, unless none in its folder has one, and, where its headings are English, a context, a decision and its consequences.",
  why: "Without them a reader cannot tell what was decided, why, or whether it holds.",
  examples: {
    invalid: {
      ...pair("Accepted", "Accepted"),
      text: "# 2. Postgres\n\n## Context\n\n## Decision\n",
    },
    reports: ['1:1-1:14 warning: The record has no status or "Consequences" section.'],
    valid: [record(), "# 2. Postgres\n\n- **Estado:** Aceptado\n\n## Contexto\n\n## Decisión\n"],
  },
  create({ document, workspace, report }) {
    const { frontmatter, sections, unclosed } = markdownOf(document);
    const fault =
      frontmatter?.error?.message ?? (unclosed && "A code fence or a comment is never closed.");
    // MADR makes the status optional. A record that cannot be read may well have one.
    const lacksStatus = !statusOf(document) && (fault ?? usesStatus(workspace, folderOf(document)));
    const missing = [...(lacksStatus ? ["status"] : []), ...missingSections(sections)];
    if (missing.length === 0) return;
    report({
      node: titleOf(document),
      message: `The record has no ${listOf(missing, "or")}.`,
      hint: fault ?? "Add what is missing, as the other records have it.",
    });
  },
});

function missingSections(sections: readonly Section[]): string[] {
  const titles = sections.filter(({ depth }) => depth > 1).map(({ title }) => title);
  const isEnglish = (title: string) =>
    /\b(?:context|decision|consequences)\b/i.test(title) && !/[^\0-~]{2}/.test(title);
  if (!titles.some(isEnglish)) return [];
  return Object.entries(SECTIONS)
    .filter(([, words]) => !titles.some((title) => words.test(title)))
    .map(([title]) => `"${title}" section`);
}

const usesStatus = memoizeBy((workspace: Workspace, folder: string) =>
  [...numberedIn(workspace, folder).values()]
    .flat()
    .some((path) => [workspace.document(path) ?? []].flat().some(statusOf)),
);

const topicOf = (name: string) => name.replace(/^\D*\d+/, "");

export const deadLink = defineRule({
  ...warning,
  summary: "A link to another record leads to a file.",
  why: "Records are renamed and renumbered, and the links to them are left behind.",
  examples: {
    invalid: pair("Amends [1](0001-lite.md)", "Accepted"),
    reports: ["5:12-5:24 warning: The link to 0001-lite.md leads to no file."],
    valid: pair("Amends [1](0001-sqlite.md#context)", "Accepted"),
  },
  create({ document, workspace, sourceCode, report }) {
    const folder = folderOf(document);
    const byPath = new Map(supersessions.of(workspace, document).map((each) => [each.path, each]));
    for (const node of sourceCode.text.includes(".md") ? linksOf(sourceCode.text) : []) {
      const name = unescape(/^(?:\.\/)?([^/:#]+\.md)(?:#|$)/.exec(node.text)?.[1] ?? "");
      const [path, number] = [posix.join(folder, name), numberOf(name)];
      if (number === undefined || workspace.stat(path)) continue;
      // A supersession that leads nowhere has its own error.
      if (byPath.get(path)?.targets.length === 0) continue;
      // After a clash of numbers, the record has kept its topic, and another has its number.
      const names = workspace.list(folder);
      const meant =
        names.find((other) => topicOf(other) === topicOf(name)) ??
        names.find((other) => numberOf(other) === number);
      const hint = meant ? `Did you mean ${meant}?` : "Correct it, or take it out.";
      report({ node, message: `The link to ${name} leads to no file.`, hint });
    }
  },
});
