import { defineTemplate } from "planlint/authoring";

export const template = defineTemplate({
  summary: "a decision record with the next free number",
  path({ args, workspace }) {
    const taken = workspace.list("docs/decisions").filter((name) => /^\d{4}-/.test(name));
    // A gap is not filled, since old links may still use its number.
    const next = Math.max(0, ...taken.map((name) => parseInt(name, 10))) + 1;
    return `docs/decisions/${String(next).padStart(4, "0")}-${args.topic}.md`;
  },
  body: `---
status: proposed
date: {{date}}
decision-makers:
  - {{author}}
---

# {{title}}

## Context and Problem Statement

## Considered Options

## Decision Outcome
`,
});
