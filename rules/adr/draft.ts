// Writes a new record in the style of the latest one in its folder.
import { posix } from "node:path";
import { nextName } from "planlint/authoring";
import type { ActionContext, Document, TemplateValues, Workspace } from "planlint/authoring";
import { escapeText, markdownOf, statusOf, titleKey, yamlScalar } from "planlint/markdown";
import { chosenFolder, FOLDERS } from "./outline.ts";
import { titleOf } from "./record.ts";

export interface Draft extends TemplateValues {
  readonly status: string;
  /** Markdown that goes with the status. */
  readonly note?: string;
}

export function usualFolder(workspace: Workspace): string {
  const [chosen] = chosenFolder((name) => workspace.read(name));
  return chosen ?? FOLDERS.find((folder) => workspace.stat(folder)) ?? "docs/adr";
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
  const number = nextName(context, folder, { prefix, date: draft.date });
  const path = posix.join(
    folder,
    `${prefix}${number.padStart(digits.length, "0")}-${draft.topic}.md`,
  );

  const numbering = model
    ? /^(?:ADR[-\s#]{0,2}\d+\W{1,3}|\d+[.:] )/i.exec(titleOf(model)?.title ?? "")?.[0]
    : "1. ";
  const renumbered = numbering?.replace(/\d+/, (old) =>
    old.startsWith("0") ? number.padStart(old.length, "0") : number,
  );
  const title = `${renumbered ?? ""}${escapeText(draft.title)}`;
  const blocks = [
    ...head(model, `# ${title}`, draft),
    ...sectionsOf(model, other).map((each) => `## ${escapeText(each)}`),
  ];
  return {
    path,
    title,
    number: number.padStart(digits.length, "0"),
    text: `${blocks.filter(Boolean).join("\n\n")}\n`,
  };
}

function head(
  model: Document | undefined,
  title: string,
  { status, date, note = "" }: Draft,
): string[] {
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
