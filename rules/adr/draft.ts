// Writes a new record in the style of the latest one in its folder.
import { posix } from "node:path";
import { defineTemplate, nextName } from "planlint/authoring";
import type { ActionContext, Document, TemplateContext, TemplateValues } from "planlint/authoring";
import { escapeText, markdownOf, statusOf, titleKey, yamlScalar } from "planlint/markdown";
import { chosenFolder, FOLDERS } from "./outline.ts";
import { titleOf } from "./record.ts";

/** The start of a title, such as "ADR-0002: " or "2. ". */
const NUMBERING = /^(?:ADR[-\s#]{0,2}\d+\W{1,3}|\d+[.:] )/i;

interface Draft extends TemplateValues {
  readonly status: string;
  /** Markdown that goes with the status. */
  readonly note?: string;
}

export const template = defineTemplate({
  summary: "the next decision record, in the style of the others",
  args: { dir: { type: "string", path: true, description: "by default, where the records are" } },
  path: (context) => proposal(context).path,
  body: (context) => proposal(context).text,
});

function proposal(context: TemplateContext<{ dir: string | undefined }>) {
  const { workspace, args } = context;
  const [chosen] = chosenFolder((name) => workspace.read(name));
  const folder = args.dir ?? chosen ?? FOLDERS.find((usual) => workspace.stat(usual));
  return draftIn(context, folder ?? "docs/adr", { ...args, status: "proposed" });
}

export function draftIn(context: ActionContext<unknown>, folder: string, draft: Draft) {
  const { workspace } = context;
  const names = workspace.list(folder).filter((name) => /^(?:adr[-_]?)?\d/i.test(name));
  const [model, other] = names
    .slice(-4)
    .flatMap((name) => workspace.document(posix.join(folder, name)) ?? [])
    .reverse();
  const [, prefix = "", digits = "0000"] =
    /^(\D*)(\d+)/.exec(posix.basename(model?.path ?? "")) ?? [];
  const next = nextName(context, folder, { prefix, date: draft.date });
  const number = next.padStart(digits.length, "0");
  const path = posix.join(folder, `${prefix}${number}-${draft.topic}.md`);

  const [numbering = ""] = NUMBERING.exec(model ? (titleOf(model)?.title ?? "") : "1. ") ?? [];
  const asWide = (old: string) => (old.startsWith("0") ? next.padStart(old.length, "0") : next);
  const title = numbering.replace(/\d+/, asWide) + escapeText(draft.title);
  const headings = sectionsOf(model, other).map((each) => `## ${escapeText(each)}`);
  const blocks = [...head(model, `# ${title}`, draft), ...headings].filter(Boolean);
  return { path, title, number, text: `${blocks.join("\n\n")}\n` };
}

function head(model: Document | undefined, title: string, { status, date, note = "" }: Draft) {
  const found = model && statusOf(model);
  const word = status.charAt(0).toUpperCase() + status.slice(1);
  if (found && found.label === undefined)
    return [`---\nstatus: ${yamlScalar(status)}\ndate: ${date}\n---`, title, note];
  const line = found && model.sourceCode.lineAt(found.range[0]);
  const lead = line?.text.slice(0, (found?.range[0] ?? 0) - line.range[0]) ?? "";
  const label = /^[-*\s]{0,4}[\p{L}]+[*:：\s]{2,5}$/u.test(lead) ? lead : undefined;
  if (!label) return [title, `Date: ${date}`, `## ${found?.label ?? "Status"}`, word, note];
  const gap = /^[-*] /.test(label) ? "\n" : "\n\n";
  return [title, `${label}${word}${gap}${label.replace(/\p{L}+/u, "Date")}${date}`, note];
}

/** Those that the two latest records share, so that one record's own sections are left out. */
function sectionsOf(model: Document | undefined, other: Document | undefined): string[] {
  const titlesOf = (document: Document) =>
    markdownOf(document)
      .sections.filter(({ depth }) => depth === 2)
      .map(({ title }) => title);
  const shared = new Set(model && titlesOf(other ?? model).map(titleKey));
  shared.delete(titleKey((model && statusOf(model)?.label) ?? "Status"));
  const titles = model ? titlesOf(model).filter((title) => shared.has(titleKey(title))) : [];
  return titles.length >= 3 ? titles : ["Context", "Decision", "Consequences"];
}
