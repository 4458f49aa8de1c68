import { posix } from "node:path";
import {
  defineAction,
  defineTemplate,
  oneLine,
  pathArgument,
  Refusal,
  templateValues,
  UsageError,
} from "planlint/authoring";
import type { Document, TemplateContext, TextEdit } from "planlint/authoring";
import { escapeText, markdownOf } from "planlint/markdown";
import { draftIn, usualFolder } from "./draft.ts";
import { STATES, statusOf, titleOf } from "./record.ts";

const file = pathArgument("the record");

function proposal({ workspace, args }: TemplateContext<{ dir: string | undefined }>) {
  return draftIn(workspace, args.dir ?? usualFolder(workspace), { ...args, status: "proposed" });
}

export const record = defineTemplate({
  summary: "the next decision record, in the style of the others",
  args: { dir: { type: "string", path: true, description: "by default, where the records are" } },
  path: (context) => proposal(context).path,
  body: (context) => proposal(context).text,
});

export const setStatus = defineAction({
  summary: "give a record another status",
  args: {
    file,
    status: {
      type: "string",
      positional: true,
      required: true,
      pattern: "\\p{L}",
      description: `${STATES.join(", ")} or another word`,
    },
    force: { type: "boolean", description: "accept a record that was rejected or superseded" },
  },
  run({ args, open, show }) {
    const document = open(args.file, "adr");
    const to = oneLine(args.status);
    return {
      edits: [{ path: document.path, edits: [statusEdit(document, to, escapeText(to))] }],
      waive: args.force ? ["adr/status-transition"] : [],
      result: { path: show(document.path), from: statusOf(document)?.word.text ?? null, to },
      text: `${show(document.path)} is ${to}.\n`,
    };
  },
});

export const supersede = defineAction({
  summary: "start a new record in place of this one, and link the two",
  args: {
    file,
    topic: { type: "string", positional: true, required: true, description: "the new one's topic" },
    title: { type: "string", description: "by default, made from the topic" },
    date: { type: "string", format: "date", description: "by default, today" },
  },
  run(context) {
    const { args, workspace, show } = context;
    const old = context.open(args.file, "adr");
    if (statusOf(old)?.state === "superseded") {
      throw new Refusal(
        `${show(old.path)} is superseded already.`,
        "Supersede the record that replaced it.",
      );
    }
    const link = (title: string, path: string) =>
      `[${title}](${encodeURI(posix.basename(path)).replace(/[()]/g, "\\$&")})`;
    const oldTitle = escapeText(`_${titleOf(old)?.title ?? posix.basename(old.path)}`).replace(
      /^\\?_/,
      "",
    );
    const note = `Supersedes ${link(oldTitle, old.path)}`;
    const next = draftIn(workspace, posix.dirname(old.path), {
      ...templateValues(context),
      status: "accepted",
      note,
    });
    const edit = statusEdit(
      old,
      `superseded by ADR-${next.number}`,
      `superseded by ${link(next.title, next.path)}`,
    );
    return {
      edits: [
        { path: next.path, create: next.text },
        { path: old.path, edits: [edit] },
      ],
      result: { path: show(next.path), supersedes: show(old.path) },
      text: `${show(next.path)}\n`,
    };
  },
});

/** Replaces the status's first word, in its case. What the author wrote after that stays. */
function statusEdit(document: Document, plain: string, markdown: string): TextEdit {
  const { frontmatter, sections } = markdownOf(document);
  if (frontmatter?.error) throw new UsageError(frontmatter.error.message, frontmatter.error.hint);
  const status = statusOf(document);
  if (frontmatter && status?.label === undefined) {
    const [key = "status", old] =
      Object.entries(frontmatter.data).find(([name]) => /^status$/i.test(name)) ?? [];
    return frontmatter.set(
      key,
      typeof old === "string" ? old.replace(/\p{L}+|$/u, () => plain) : plain,
    );
  }
  const typed = status?.word.text ?? "Any";
  const text = markdown.replace(/^\p{L}+/u, (word) => {
    if (/^\p{Lu}{2}/u.test(typed)) return word.toUpperCase();
    return /^\p{Lu}/u.test(typed) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
  });
  if (status) return { range: status.word.range, text };
  const empty = sections.find(({ title }) => /^status$/i.test(title));
  const at = (empty ?? titleOf(document))?.range[1];
  const line = empty ? text : `Status: ${text}`;
  return at === undefined
    ? { range: [0, 0], text: `${line}\n\n` }
    : {
        range: [at, at],
        text: `\n\n${line}${document.sourceCode.text.startsWith("\n\n", at) ? "" : "\n"}`,
      };
}
