import { posix } from "node:path";
import { defineTemplate } from "planlint/authoring";
import type { ActionContext } from "planlint/authoring";
import { escapeText, fillMarkdown } from "planlint/markdown";
import { SECTIONS } from "./documents.ts";
import { fileNameOf } from "./file-name.ts";
import type { DocumentType } from "./file-name.ts";
import { LOG } from "./log.ts";
import { HEADER, REGISTER } from "./register.ts";
import { pactSettings, plansFolder } from "./settings.ts";

export const REGISTER_HEAD = `${HEADER}\n| --- | --- | ---: | --- | --- | --- |`;

export interface Draft extends Record<"topic" | "title" | "author" | "date", string> {
  readonly project?: string | undefined;
  readonly supersedes?: string;
  /** Markdown to put below the title. */
  readonly lead?: string;
}

type Context = ActionContext<unknown>;

export function draftPath(context: Context, type: DocumentType, draft: Draft): string {
  return posix.join(plansFolder(pactSettings(context)), fileNameOf(draft.date, draft.topic, type));
}

export function draftText(context: Context, type: DocumentType, draft: Draft): string {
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
  return `${parts.flat().join("\n\n")}\n`;
}

const project = { type: "string", description: "by default, the workspace folder's name" } as const;

function templateOf(type: DocumentType, summary: string) {
  return defineTemplate({
    summary,
    args: { project },
    path: (context) => draftPath(context, type, context.args),
    body: (context) => draftText(context, type, context.args),
  });
}

const critique = defineTemplate({
  summary: "a review of another document",
  args: {
    project,
    target: { type: "string", path: true, description: "the document under review" },
  },
  path: (context) => draftPath(context, "critique", context.args),
  body(context) {
    const { target } = context.args;
    if (target === undefined)
      return draftText(context, "critique", { ...context.args, lead: "Target:" });
    context.open(target, "plan-pact");
    const href = encodeURI(posix.relative(plansFolder(pactSettings(context)), target));
    const lead = `Target: [${escapeText(target)}](${href})`;
    return draftText(context, "critique", { ...context.args, lead });
  },
});

export const templates = {
  plan: templateOf("plan", "a plan, with an empty register and log"),
  spec: templateOf("plan", "the same as plan-pact/plan"),
  adr: templateOf("adr", "a record of one decision"),
  critique,
};
