import { defineRule, idKey, lacking, listOf } from "planlint/authoring";
import { markdownOf } from "planlint/markdown";
import { isLatest } from "../artifacts/folder.ts";
import { exceptionsIn, namedIn, planOf } from "../artifacts/plan.ts";
import type { Plan } from "../artifacts/plan.ts";
import { sectionOf } from "../artifacts/sections.ts";
import { checklist, ITEMS } from "../examples.ts";

const FORM = 'Write "- [ ] VC-1 | Covered: I1 | Pass: … | Evidence: … | Metric threshold: …".';
/** "All of I1" covers only I1. */
const ALL = /^(?:(?:[Aa]ll|ALL)\b(?! of [A-Z]+-?\d)|全部|所有)/;

export const verifierChecklist = defineRule({
  documents: "optim-plans/plan",
  severity: "warn",
  summary:
    "The latest version has a verifier checklist whose entries are complete and cover every item.",
  why: "The verifier checks only what the list names. An item that it leaves out is done on trust.",
  examples: {
    invalid: [
      { text: ITEMS, reports: ["1:1-1:24 warning: The plan has no verifier checklist."] },
      {
        text: ITEMS + checklist("I1"),
        reports: ["4:1-4:35 warning: No checklist entry covers I2."],
      },
    ],
    valid: [ITEMS + checklist("I1, I2")],
  },
  create({ document, workspace, report }) {
    // Earlier versions are frozen, so nobody could act on a warning about them.
    if (!isLatest(workspace, document)) return;
    const plan = planOf(document);
    if (plan.checklist.length === 0) {
      const node =
        sectionOf(document, "Verifier Checklist")?.heading ?? markdownOf(document).sections[0];
      return report({
        node,
        message: "The plan has no verifier checklist.",
        hint: `Add "## Verifier Checklist". ${FORM}`,
      });
    }

    for (const node of plan.checklist) {
      const { id, fields } = node;
      const missing = lacking({
        "an ID": id,
        '"Covered"': fields.covered,
        '"Pass"': fields.pass,
        '"Evidence"': fields.evidence,
        '"Metric threshold" or "Non-quantification"': fields.threshold,
      });
      const message = `${id ?? "This entry"} lacks ${listOf(missing)}.`;
      if (missing.length > 0) report({ node, message, hint: FORM });
    }
    const texts = new Set(plan.checklist.map(({ fields }) => fields.covered ?? "all"));
    const covered = new Set([...texts].flatMap((text) => keysCoveredBy(text, plan)));
    for (const node of plan.items) {
      const key = idKey(node.id);
      if (covered.has(key) || covered.has(key.replace(/\.(?:\d+|[A-Z])$/, ""))) continue;
      report({
        node,
        message: `No checklist entry covers ${node.id}.`,
        hint: `Add ${node.id} to the "Covered" of an entry.`,
      });
    }
  },
});

function keysCoveredBy(field: string, plan: Plan): string[] {
  if (!ALL.test(field)) return namedIn(field, plan).map(idKey);
  const excluded = new Set(namedIn(exceptionsIn(field), plan).map(idKey));
  return plan.items.map(({ id }) => idKey(id)).filter((key) => !excluded.has(key));
}
