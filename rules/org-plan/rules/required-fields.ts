import { defineRule, listOf } from "planlint/authoring";
import type { Problem, SourceCode, TextEdit } from "planlint/authoring";
import { describe, requiredFields as namesFor } from "../model.ts";
import { milestone } from "../examples.ts";
import type { Field, OrgItem } from "../model.ts";
import { orgOf } from "../parser.ts";

const FIELDS = "- Effort :: Small\n- Goal :: Find products.\n- Notes :: None.\n";

export const requiredFields = defineRule({
  summary: "A milestone has Effort, Goal and Notes; a step has Why, Change, Tests and Done when.",
  why: "A fresh executor has only the plan and the repository. These fields are its whole brief.",
  documents: "org-plan",
  examples: {
    invalid: [
      {
        text: `${milestone("TODO", ":ID: index", ":Effort: Small")}Goal: Find products.\n- Notes: None.\n`,
        fixed: milestone("TODO", ":ID: index") + FIELDS,
        reports: [
          '4:1-4:10 error: The milestone "Index the catalogue" has Effort, Goal and Notes in an older spelling.',
        ],
      },
      {
        text: `${milestone("TODO")}- Goal :: Find products.\n`,
        reports: [
          '1:1-1:32 error: The milestone "Index the catalogue" has no Effort or Notes field.',
        ],
      },
    ],
    valid: [milestone("TODO") + FIELDS],
  },
  create({ document, sourceCode, report }) {
    for (const item of orgOf(document).items) {
      [...missing(item), ...outdated(sourceCode, item)].forEach(report);
    }
  },
});

function missing(item: OrgItem): Problem[] {
  const names = namesFor(item).filter((name) => !item.fields.some((field) => field.name === name));
  if (names.length === 0) return [];
  const lines = listOf(names.map((name) => `"- ${name} :: …"`));
  const message = `The ${describe(item)} has no ${listOf(names, "or")} field.`;
  return [{ node: item, message, hint: `Add ${lines} below it.` }];
}

function outdated(source: SourceCode, item: OrgItem): Problem[] {
  if (item.fields.every(({ spelling }) => spelling === "current")) return [];
  // Once a field is there, a later line such as "Notes: …" is prose, unless it is in the drawer.
  const fields = namesFor(item).flatMap((name) => {
    const all = item.fields.filter((field) => field.name === name);
    const inDrawer = all.filter((field) => field.spelling === "property");
    const hasCurrent = all.some((field) => field.spelling === "current");
    return inDrawer.length > 0 || hasCurrent ? inDrawer : all.slice(0, 1);
  });
  const [first] = fields.sort((a, b) => a.range[0] - b.range[0]);
  if (!first) return [];
  const names = listOf(fields.map(({ name }) => name));
  const message = `The ${describe(item)} has ${names} in an older spelling.`;
  const hint = `Write each as a list item below the drawer, as in "- ${first.name} :: …".`;
  return [{ node: first.label, message, hint, fix: () => respell(source, item, fields) }];
}

function respell(source: SourceCode, item: OrgItem, fields: readonly Field[]): TextEdit[] {
  const label = ({ name, label, range }: Field) =>
    `- ${name} ::${label.range[1] < range[1] ? " " : ""}`;
  const moved = fields.filter((field) => field.spelling === "property");
  const edits = fields.map((field) =>
    moved.includes(field)
      ? source.removeLine(field)
      : { range: field.label.range, text: label(field) },
  );
  if (moved.length === 0) return edits;

  // In a broken drawer, a stray line may be the rest of a value, and must not be left behind.
  const [drawer, ...others] = item.drawers;
  if (!drawer?.closer || drawer.strays.length > 0 || others.length > 0) return [];
  const lines = moved.map((field) => label(field) + field.value).join("\n");
  return [...edits, source.insertLineBelow(drawer.closer, lines)];
}
