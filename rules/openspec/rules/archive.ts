// What `openspec validate` lets pass, and `openspec archive` then refuses or leaves out.
import { posix } from "node:path";
import { defineRule, quote } from "planlint/authoring";
import { isSet, placesOf } from "../changes.ts";
import { CHANGE, delta, DELTA, requirement } from "../examples.ts";
import { linesOf } from "../headings.ts";
import { deltaSections, deltasOf, folded, isRequirement, requirementsOf } from "../requirements.ts";
import type { Delta, Named } from "../requirements.ts";

export const archiveConflict = defineRule({
  documents: "openspec/delta",
  severity: "warn",
  summary: "A change takes no name that the main spec has, and leaves that spec a requirement.",
  why: "OpenSpec's own check lets this pass, and archiving then fails.",
  examples: {
    invalid: [
      {
        ...delta("ADDED", requirement("Add items", "Twice")),
        reports: ['3:1-3:27 warning: The main spec has "Add items" already.'],
      },
      {
        ...delta("REMOVED", "### Requirement: Add items\n"),
        reports: ["3:1-3:27 warning: The change removes every requirement of the main spec."],
      },
    ],
    valid: [delta("ADDED", requirement("Add items")), delta("ADDED", requirement("Undo"))],
  },
  create({ document, workspace, report }) {
    const { main: path, folder } = placesOf(document);
    const main = workspace.document(path);
    const current = new Map<string, Named | undefined>(
      main && requirementsOf(main).map((each) => [each.name, each]),
    );
    const deltas = deltasOf(document);
    const checkName = (node: Delta, hint: string) => {
      const holder = [...current.keys()].find((name) => folded(name) === folded(node.name));
      if (holder !== undefined)
        report({ node, message: `The main spec has ${quote(holder)} already.`, hint });
      current.set(node.name, node.requirement);
    };

    // OpenSpec renames first, then removes, and adds last.
    for (const node of deltas.filter(({ operation }) => operation === "TO"))
      if (current.delete(node.partner ?? "")) checkName(node, "Choose another new name.");
    const removed = deltas.filter(
      ({ operation, name }) => operation === "REMOVED" && current.delete(name),
    );
    for (const node of deltas.filter(({ operation }) => operation === "ADDED")) {
      const hint = 'To change it, put it under "## MODIFIED Requirements" with the very same name.';
      if (textOf(current.get(node.name)) !== textOf(node.requirement)) checkName(node, hint);
    }
    const isEmptied = removed.length > 0 && current.size === 0;
    if (!isEmptied || isSet(workspace, folder, "retire_capabilities")) return;
    report({
      node: removed[0],
      message: "The change removes every requirement of the main spec.",
      hint: 'To retire the capability, write "retire_capabilities: true" in .openspec.yaml.',
    });
  },
});

function textOf(requirement: Named | undefined): string | undefined {
  const lines = requirement && [requirement, ...requirement.body].map(({ text }) => text);
  return lines?.join("\n").trim();
}

export const strayRequirement = defineRule({
  documents: "openspec/delta",
  severity: "warn",
  summary: "In a change, each requirement stands under ADDED, MODIFIED, REMOVED or RENAMED.",
  why: "Archiving leaves any other out, so the main spec never gets it.",
  examples: {
    invalid: {
      path: DELTA,
      text: `${requirement("Redo")}${delta("ADDED", requirement("Undo")).text}`,
    },
    reports: ['1:1-1:22 warning: "Requirement: Redo" is under no delta heading.'],
    valid: delta("ADDED", requirement("Undo")),
  },
  create({ document, report }) {
    // That a file has no delta at all is one cause, and has its own error.
    if (deltasOf(document).length === 0) return;
    const applied = new Set(deltaSections(document).flatMap(({ body }) => body));
    const strays = linesOf(document).filter((line) => isRequirement(line) && !applied.has(line));
    for (const node of strays) {
      const message = `${quote(node.text.replace(/^#+\s*/, ""))} is under no delta heading.`;
      report({ node, message, hint: 'Move it under a heading such as "## ADDED Requirements".' });
    }
  },
});

export const nestedChange = defineRule({
  documents: "openspec/nested",
  severity: "warn",
  summary: "A change is a folder right inside `openspec/changes/`.",
  why: "OpenSpec sees no change further down, so it is neither listed, checked nor archived.",
  examples: {
    invalid: "## Why\n",
    reports: ["1:1-1:1 warning: The change later is inside undo, where OpenSpec does not look."],
    valid: { path: `${CHANGE}/proposal.md`, text: "## Why\n" },
  },
  create({ document, workspace, filename, report }) {
    const { change, folder } = placesOf(document);
    const name = posix.basename(posix.dirname(filename));
    const message = `The change ${name} is inside ${change}, where OpenSpec does not look.`;
    report({ message, hint: `Move it to ${workspace.show(posix.join(folder, "..", name))}.` });
  },
});
