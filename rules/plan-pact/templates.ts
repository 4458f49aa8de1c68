import { posix } from "node:path";
import { defineTemplate } from "planlint/authoring";
import type { ActionContext, TemplateValues } from "planlint/authoring";
import { escapeText, fillMarkdown } from "planlint/markdown";
import { SECTIONS } from "./documents.ts";
import { fileNameOf } from "./file-name.ts";
import type { DocumentType } from "./file-name.ts";
import { LOG } from "./log.ts";
import { HEADER, REGISTER } from "./register.ts";
import { foldersOf } from "./settings.ts";

export const REGISTER_HEAD = `${HEADER}\n| --- | --- | ---: | --- | --- | --- |`;

interface Draft extends TemplateValues {
  readonly project?: string | undefined;
  readonly supersedes?: string;
  /** Markdown to put below the title. */
  readonly lead?: string;
}

export function draftOf(context: ActionContext<unknown>, type: DocumentType, draft: Draft) {
  const head = `---
title: {{title}}
type: ${type}
date: {{date}}
topic: {{topic}}
status: draft
authors:
  - {{author}}
project: {{project}}
supersedes: ${draft.supersedes ? "{{supersedes}}" : "null"}
superseded_by: null
reviewed_by: []
---

# {{title}}`;
  const folder = context.workspace.root.split(/[\\/]/).at(-1);
  const project = [draft.project?.trim(), folder].find(Boolean) ?? "project";
  const sections = SECTIONS[type].map((title) => {
    if (title === REGISTER) return `## ${title}\n\n${REGISTER_HEAD}`;
    return title === LOG ? `## ${title} (append-only)` : `## ${title}`;
  });
  const parts = [fillMarkdown(head, { ...draft, project }), draft.lead ?? [], sections];
  const path = posix.join(foldersOf(context).plans, fileNameOf(draft.date, draft.topic, type));
  return { path, text: `${parts.flat().join("\n\n")}\n` };
}

const project = { type: "string", description: "by default, the workspace folder's name" } as const;

function templateOf(type: DocumentType, summary: string) {
  return defineTemplate({
    summary,
    args: { project },
    path: (context) => draftOf(context, type, context.args).path,
    body: (context) => draftOf(context, type, context.args).text,
  });
}

const critique = defineTemplate({
  summary: "a review of another document",
  args: {
    project,
    target: { type: "string", path: true, description: "the document under review" },
  },
  path: (context) => draftOf(context, "critique", context.args).path,
  body(context) {
    const { target } = context.args;
    const lead = target === undefined ? "Target:" : `Target: ${linkTo(context, target)}`;
    return draftOf(context, "critique", { ...context.args, lead }).text;
  },
});

function linkTo(context: ActionContext<unknown>, target: string): string {
  context.open(target, "plan-pact");
  return `[${escapeText(target)}](${encodeURI(posix.relative(foldersOf(context).plans, target))})`;
}

export const templates = {
  plan: templateOf("plan", "a plan, with an empty register and log"),
  spec: templateOf("plan", "the same as plan-pact/plan"),
  adr: templateOf("adr", "a record of one decision"),
  critique,
};
