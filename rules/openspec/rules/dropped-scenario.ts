import { defineRule, listOf, newEntries, quote } from "planlint/authoring";
import { delta, requirement } from "../examples.ts";
import { deltasOf, placesOf, requirementsOf, scenariosOf } from "../requirements.ts";

export const droppedScenario = defineRule({
  documents: "openspec/delta",
  summary: "A modified requirement keeps every scenario that the main spec gives it.",
  why: "A modification replaces the whole requirement, so archiving would lose the scenario.",
  examples: {
    invalid: [
      {
        ...delta("MODIFIED", requirement("Add items", "Twice")),
        reports: ['3:1-3:27 error: The modification of "Add items" drops "Once".'],
      },
    ],
    valid: [delta("MODIFIED", requirement("Add items"))],
  },
  create({ document, workspace, report }) {
    const deltas = deltasOf(document);
    const modified = deltas.filter(({ operation }) => operation === "MODIFIED");
    const main = modified.length > 0 ? workspace.document(placesOf(document).main) : undefined;
    const current = new Map(main && requirementsOf(main).map((each) => [each.name, each]));
    const oldNames = new Map(
      deltas.flatMap(({ operation, name }, index) =>
        operation === "TO" ? [[name, deltas[index - 1]?.name ?? ""]] : [],
      ),
    );

    for (const { name, requirement: node } of modified) {
      const old = current.get(name) ?? current.get(oldNames.get(name) ?? "");
      const lost =
        old && node ? newEntries(scenariosOf(node), scenariosOf(old), (each) => each.name) : [];
      if (lost.length === 0) continue;
      report({
        node,
        message: `The modification of ${quote(name)} drops ${listOf(
          lost.map((each) => quote(each.name)),
        )}.`,
        hint: `Copy the whole requirement from ${workspace.show(placesOf(document).main)}, and then change it.`,
      });
    }
  },
});
