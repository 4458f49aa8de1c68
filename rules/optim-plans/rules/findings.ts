import { posix } from "node:path";
import { defineRule, folderOf, idKey, lacking, listOf, quote } from "planlint/authoring";
import { isAccepted } from "../artifacts/findings.ts";
import { fileName, versionOf } from "../artifacts/folder.ts";
import { citedIds } from "../artifacts/ids.ts";
import { sectionOf } from "../artifacts/sections.ts";
import { FOLDER } from "../examples.ts";

const FORM = 'Write "### F1 — title (High)", and below it "- Disposition: accepted" or "rejected".';

const ACCEPTED = "### F1 — The index is never rebuilt (High)\n\n- Disposition: accepted\n";
const ledger = (text: string) => ({
  [`${FOLDER}/PLAN_v2.md`]: `## Revision ledger (v1 → v2)\n\n- ${text}\n`,
});

export const findings = defineRule({
  documents: "optim-plans/comments",
  severity: "warn",
  summary:
    "Each finding has an ID, a severity and a disposition, and the next version's ledger accounts for the accepted ones.",
  why: "A finding that was accepted and never worked in looks dealt with, and is not.",
  examples: {
    invalid: [
      {
        text: "# Review\n\n- F1: The index is never rebuilt.\n",
        reports: ["3:1-3:34 warning: F1 has no severity or disposition."],
      },
      {
        text: `# Review\n\n${ACCEPTED}`,
        files: ledger("Reworded."),
        reports: [
          "3:1-3:43 warning: F1 is accepted, but the ledger of PLAN_v2.md does not mention it.",
        ],
      },
    ],
    valid: [{ text: `# Review\n\n${ACCEPTED}`, files: ledger("F1: added I3.") }],
  },
  create({ document, workspace, report }) {
    const nextName = fileName(versionOf(document) + 1);
    const next = workspace.document(posix.join(folderOf(document), nextName));
    const parts = next && sectionOf(next, "Revision ledger")?.parts;
    const text = parts
      ?.map(({ range, body }) => next?.sourceCode.text.slice(range[0], body[1]))
      .join("\n");
    const accounted = new Set(citedIds(text ?? "").map(idKey));
    return {
      ReviewFinding(node) {
        const { id, title, severity, disposition } = node;
        const missing = listOf(lacking({ ID: id, severity, disposition }), "or");
        const name = id ?? `The finding ${quote(title)}`;
        if (missing) report({ node, message: `${name} has no ${missing}.`, hint: FORM });
        if (id && text !== undefined && isAccepted(node) && !accounted.has(idKey(id))) {
          report({
            node,
            message: `${id} is accepted, but the ledger of ${nextName} does not mention it.`,
            hint: `Add "- ${id}: what changed" there.`,
          });
        }
      },
    };
  },
});
