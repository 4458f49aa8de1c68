import { defineRule, quote, repeatsIn } from "planlint/authoring";
import type { Problem } from "planlint/authoring";
import { delta, requirement } from "../examples.ts";
import { deltasOf, requirementsOf } from "../requirements.ts";
import type { Delta } from "../requirements.ts";

const VERBS: Readonly<Record<string, string>> = {
  ADDED: "added",
  MODIFIED: "modified",
  REMOVED: "removed",
  FROM: "renamed",
  TO: "given as a new name",
};
/** The only pairs of operations that may share a name. */
const COMPATIBLE = ["ADDED FROM", "FROM TO", "MODIFIED TO", "REMOVED TO"];

export const conflicts = defineRule({
  documents: ["openspec/spec", "openspec/delta"],
  summary: "A file names each requirement once, and each rename has both its names.",
  why: "A requirement is known by its name, so OpenSpec could apply only one of the two.",
  examples: {
    invalid: delta(
      "ADDED",
      `${requirement("Undo")}## REMOVED Requirements\n\n### Requirement: Undo\n`,
    ),
    reports: ['13:1-13:22 error: The requirement "Undo" is both added and removed.'],
    valid: delta("ADDED", requirement("Undo") + requirement("Redo")),
  },
  create({ document, report }) {
    if (document.kind === "openspec/delta") return problemsOf(deltasOf(document)).forEach(report);
    const headings = requirementsOf(document).filter(({ depth }) => depth === 3);
    for (const node of repeatsIn(headings, ({ name }) => name)) {
      const message = `The requirement ${quote(node.name)} is defined twice.`;
      report({ node, message, hint: "Join the two, or rename one." });
    }
  },
});

function problemsOf(deltas: readonly Delta[]): Problem[] {
  const seen = new Map<string, Set<string>>();
  return deltas.flatMap((node): Problem | [] => {
    const { operation, name, partner } = node;
    if (["FROM", "TO"].includes(operation) && partner === undefined) {
      const message = `The rename of ${quote(name)} has no ${operation === "TO" ? "FROM" : "TO"} line.`;
      return { node, message, hint: "Write each FROM line with its TO line below it." };
    }
    const earlier = seen.get(name) ?? new Set();
    const rival = [...earlier].find(
      (other) => !COMPATIBLE.includes([other, operation].sort().join(" ")),
    );
    seen.set(name, earlier.add(operation));
    if (rival === undefined) return [];
    const what =
      rival === operation
        ? `${VERBS[rival]} twice`
        : `both ${VERBS[rival]} and ${VERBS[operation]}`;
    const message = `The requirement ${quote(name)} is ${what}.`;
    return { node, message, hint: "Keep one of the two." };
  });
}
