import { defineRule, listOf, newEntries, quote } from "planlint/authoring";
import { placesOf } from "../changes.ts";
import { delta, requirement } from "../examples.ts";
import { deltasOf, requirementsOf, scenariosOf } from "../requirements.ts";

export const droppedScenario = defineRule({
  documents: "openspec/delta",
  summary: "A modified requirement keeps every scenario that the main spec gives it.",
  why: "A modification replaces the whole requirement, so archiving would lose the scenario.",
  examples: {
    invalid: delta("MODIFIED", requirement("Add items", "Twice")),
    reports: ['3:1-3:27 error: The modification of "Add items" drops "Once".'],
    valid: delta("MODIFIED", requirement("Add items")),
  },
  create({ document, workspace, report }) {
    const deltas = deltasOf(document);
    const modified = deltas.filter(({ operation }) => operation === "MODIFIED");
    const path = placesOf(document).main;
    const main = modified.length > 0 ? workspace.document(path) : undefined;
    const current = new Map(main && requirementsOf(main).map((each) => [each.name, each]));
    const renames = deltas.filter(({ operation }) => operation === "TO");
    const oldNames = new Map(renames.map(({ name, partner }) => [name, partner]));

    for (const { name, requirement: node } of modified) {
      const old = current.get(name) ?? current.get(oldNames.get(name) ?? "");
      const lost =
        old && node ? newEntries(scenariosOf(node), scenariosOf(old), (each) => each.name) : [];
      if (lost.length === 0) continue;
      const names = listOf(lost.map((each) => quote(each.name)));
      const hint = `Copy the whole requirement from ${workspace.show(path)}, and then change it.`;
      report({ node, message: `The modification of ${quote(name)} drops ${names}.`, hint });
    }
  },
});
