import { defineAction, Refusal, UsageError } from "planlint/authoring";
import type { Document, TextEdit } from "planlint/authoring";
import { escapeText } from "planlint/markdown";
import { FILE, handoffCommand, howToApprove, signOffOf, stateOf } from "../approval.ts";
import { sectionAt } from "../sections.ts";
import { hashOf, recordLine, recordOf, stalePart } from "../signature.ts";

export const approve = defineAction({
  summary: "sign a plan that has no error",
  human: true,
  args: { file: FILE, by: { type: "string", required: true, description: "who signs" } },
  run({ args, openSound, show, today }) {
    const by = escapeText(args.by).replace(/(?<!\\)</g, "\\<");
    if (by === "") throw new UsageError("--by needs the name of the person who signs.");
    // A stale approval is the one error that signing fixes.
    const document = openSound(args.file, "loop-plan", ["loop-plan/approval-void"]);
    const [file, hash, record] = [show(document.path), hashOf(document), recordOf(document)];
    const command = handoffCommand(file);
    if (stateOf(document) === "approved" && record && !stalePart(document)) {
      throw new Refusal(`${file} is approved already.`, { text: "Reopen it, or run:", command });
    }
    const line = recordLine(by, today, hash);
    const checklist =
      signOffOf(document).length === 0 ? "- [x] The operator signs this plan off\n\n" : "";
    const signature = record
      ? { range: record.range, text: checklist + line }
      : atEndOfSignOff(document, checklist + line);
    return {
      edits: [{ path: document.path, edits: [...setBoxes(document, true), signature] }],
      result: { path: file, state: "approved", by: args.by, date: today, hash },
      text: `Approved ${file}. Next: ${command}\n`,
      commands: [command],
    };
  },
});

export const reopen = defineAction({
  summary: "take an approved plan back to draft",
  args: { file: FILE },
  run({ args, open, show }) {
    const document = open(args.file, "loop-plan");
    const file = show(document.path);
    if (stateOf(document) === "draft")
      throw new Refusal(`${file} is a draft already.`, howToApprove(file));
    const [start, end] = recordOf(document)?.range ?? [0, 0];
    const from = document.sourceCode.text.slice(0, start).replace(/\n\n?$/, "").length;
    const removal: TextEdit[] = end > start ? [{ range: [from, end], text: "" }] : [];
    return {
      edits: [{ path: document.path, edits: [...setBoxes(document, false), ...removal] }],
      result: { path: file, state: "draft" },
      text: `${file} is a draft again.\n`,
    };
  },
});

function setBoxes(document: Document, checked: boolean): TextEdit[] {
  return signOffOf(document)
    .filter(({ checkbox }) => checkbox.checked !== checked)
    .map(({ checkbox: { range } }) => ({ range, text: checked ? "[x]" : "[ ]" }));
}

function atEndOfSignOff(document: Document, text: string): TextEdit {
  const { sourceCode } = document;
  const end = sectionAt(document, 8)?.parts.at(-1)?.body[1] ?? sourceCode.text.length;
  const last = sourceCode.text.slice(0, end).trimEnd().length;
  return sourceCode.insertLineBelow({ range: [last, last] }, `\n${text}`);
}
