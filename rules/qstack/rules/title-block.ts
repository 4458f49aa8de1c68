import { posix } from "node:path";
import { commandLine, defineRule, folderOf, listOf } from "planlint/authoring";
import type { RuleContext } from "planlint/authoring";
import { filesIn, FOLDER_FILES } from "../folder.ts";
import { textOf } from "../html.ts";
import { planOf } from "../plan.ts";

const TITLE_FIELDS = ["Document", "Revision", "Status", "Owner", "Issued", "Supersedes"];

function blockWith(names: readonly string[]): string {
  const rows = names.map((name) => `  <dt>${name}</dt><dd>…</dd>\n`).join("");
  return `<p class="title-block-abstract">Find products fast.</p>\n<dl class="fields">\n${rows}</dl>\n`;
}

export const titleBlock = defineRule({
  summary: "A plan folder has a plan, whose title block has its six fields and an abstract.",
  why: "The title block is how a later planner names this plan in one line, and learns whether it still holds.",
  documents: ["qstack/plan", "qstack/board", "qstack/execution", "qstack/outcome"],
  examples: {
    invalid: blockWith(TITLE_FIELDS.slice(0, -1)),
    reports: ["2:1-2:20 error: The title block gives no Supersedes."],
    valid: blockWith(TITLE_FIELDS),
  },
  create: (context) =>
    context.document.kind === "qstack/plan" ? checkBlock(context) : checkFolder(context),
});

function checkBlock({ document, report }: RuleContext<unknown>): void {
  const { fieldList, fields, abstract } = planOf(document);
  if (!fieldList) {
    const hint = `Add <dl class="fields"> with a dt and a dd for ${listOf(TITLE_FIELDS)}.`;
    return report({ message: 'The plan has no title block that is a <dl class="fields">.', hint });
  }
  for (const name of TITLE_FIELDS) {
    const value = fields.get(name.toLowerCase());
    if (textOf(value)) continue;
    const hint = `Write <dt>${name}</dt><dd>${name === "Supersedes" ? "None" : "…"}</dd>.`;
    report({ node: value ?? fieldList, message: `The title block gives no ${name}.`, hint });
  }
  if (textOf(abstract)) return;
  const hint = 'Add <p class="title-block-abstract"> with the plan in a few sentences.';
  report({ node: abstract ?? fieldList, message: "The title block has no abstract.", hint });
}

/** A missing plan is reported on the folder's first file alone. */
function checkFolder({ document, workspace, report }: RuleContext<unknown>): void {
  if (filesIn(workspace, folderOf(document), FOLDER_FILES)[0] !== document.path) return;
  const command = commandLine("new", "qstack/plan", posix.basename(folderOf(document)));
  report({ message: "The folder has no plan.html.", hint: { text: "Run:", command } });
}
