import { posix } from "node:path";
import { commandLine, defineRule, folderOf, listOf } from "planlint/authoring";
import type { Document, Problem, Workspace } from "planlint/authoring";
import { filesIn, FOLDER_FILES } from "../folder.ts";
import { textOf } from "../html.ts";
import { planOf, TITLE_FIELDS } from "../plan.ts";

const blockWith = (
  names: readonly string[],
) => `<p class="title-block-abstract">Find products fast.</p>
<dl class="fields">
${names.map((name) => `  <dt>${name}</dt><dd>…</dd>\n`).join("")}</dl>
`;

export const titleBlock = defineRule({
  summary: "A plan folder has a plan, whose title block has its six fields and an abstract.",
  why: "The title block is how a later planner names this plan in one line, and learns whether it still holds.",
  documents: ["qstack/plan", "qstack/board", "qstack/execution", "qstack/outcome"],
  examples: {
    invalid: [
      {
        text: blockWith(TITLE_FIELDS.slice(0, -1)),
        reports: ["2:1-2:20 error: The title block gives no Supersedes."],
      },
    ],
    valid: [blockWith(TITLE_FIELDS)],
  },
  create({ document, workspace, report }) {
    const isPlan = document.kind === "qstack/plan";
    (isPlan ? blockProblems(document) : missingPlan(workspace, document)).forEach(report);
  },
});

function blockProblems(document: Document): Problem[] {
  const { fieldList, fields, abstract } = planOf(document);
  if (!fieldList) {
    const hint = `Add <dl class="fields"> with a dt and a dd for ${listOf(TITLE_FIELDS)}.`;
    const message = 'The plan has no title block that is a <dl class="fields">.';
    return [{ message, hint }];
  }
  const problems = TITLE_FIELDS.flatMap((name): Problem[] => {
    const value = fields.get(name.toLowerCase());
    if (textOf(value)) return [];
    const hint = `Write <dt>${name}</dt><dd>${name === "Supersedes" ? "None" : "…"}</dd>.`;
    return [{ node: value ?? fieldList, message: `The title block gives no ${name}.`, hint }];
  });
  if (textOf(abstract)) return problems;
  const message = "The title block has no abstract.";
  const hint = 'Add <p class="title-block-abstract"> with the plan in a few sentences.';
  return [...problems, { node: abstract ?? fieldList, message, hint }];
}

/** Reported on the folder's first file alone. */
function missingPlan(workspace: Workspace, document: Document): Problem[] {
  if (filesIn(workspace, folderOf(document), FOLDER_FILES)[0] !== document.path) return [];
  const command = commandLine("new", "qstack/plan", posix.basename(folderOf(document)));
  return [{ message: "The folder has no plan.html.", hint: { text: "Run:", command } }];
}
