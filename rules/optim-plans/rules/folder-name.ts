import { posix } from "node:path";
import { defineRule, folderOf, isDate, quote, toKebabCase } from "planlint/authoring";
import { ITEMS } from "../examples.ts";

const WORD = String.raw`[\p{Ll}\p{Lo}\d]+`;
const NAME = new RegExp(String.raw`^(\d{4}-\d\d-\d\d)-${WORD}(?:-${WORD})*$`, "u");

export const folderName = defineRule({
  documents: ["optim-plans/plan", "optim-plans/comments", "optim-plans/other"],
  summary: "A plan's folder is named YYYY-MM-DD-topic, in kebab-case.",
  why: "The names sort the plans by date, and the controller finds a run's artifacts by them.",
  examples: {
    invalid: { path: "docs/optim-plans/Search/PLAN_v1.md", text: ITEMS },
    reports: ['1:1-1:1 error: The folder "Search" is not named YYYY-MM-DD-topic.'],
    valid: ITEMS,
  },
  create({ document, workspace, report }) {
    const folder = folderOf(document);
    const name = posix.basename(folder);
    if (isDate(NAME.exec(name)?.[1] ?? "")) return;
    const first = workspace
      .list(folder)
      .find((file) => /^plan/i.test(file) && workspace.document(posix.join(folder, file)));
    if (first !== undefined && first !== posix.basename(document.path)) return;
    const topic = toKebabCase(name.replace(/^[\d_.-]+/, "")) || "topic";
    report({
      message: `The folder ${quote(name)} is not named YYYY-MM-DD-topic.`,
      hint: `Rename it to a real date and then -${topic}.`,
    });
  },
});
