import { defineTemplate, toKebabCase } from "planlint/authoring";

const pathOf = (topic: string) => `.gestalt/${topic}.org`;

export const template = defineTemplate({
  summary: "a plan of one milestone and one step, which Git ignores",
  path: ({ args }) => pathOf(args.topic),
  body: ({ args: { topic, title, date } }) => `#+TITLE: ${title}
#+SUBTITLE: What this plan delivers
#+DATE: ${date}
#+KEYWORDS: ${toKebabCase(topic).replaceAll("-", " ")}

* TODO [#A] Name the first milestone
:PROPERTIES:
:ID: first-milestone
:SKILLS: $gestalt:org-plan
:REVIEW_STATUS: UNREVIEWED
:END:
- Effort :: Small, Medium or Large.
- Goal :: What is true once this milestone is done.
- Notes :: What a fresh executor must know first.

** TODO [#B] Name its first step
:PROPERTIES:
:ID: first-step
:END:
- Why :: Why the milestone needs this step.
- Change :: The files to change, and how.
- Tests :: The tests to add and run.
- Done when :: What can be seen once it is done.
`,
  // A rule inside the folder leaves the project's own files alone, and works before `git init`.
  alongside({ workspace, args }) {
    const path = ".gestalt/.gitignore";
    if (workspace.git.isIgnored(pathOf(args.topic))) return [];
    const rules = workspace.read(path);
    if (rules === undefined) return [{ path, create: "*\n" }];
    if (/^\*(?:\.org)?$/m.test(rules)) return [];
    const text = `${rules === "" || rules.endsWith("\n") ? "" : "\n"}*.org\n`;
    return [{ path, edits: [{ range: [rules.length, rules.length], text }] }];
  },
});
