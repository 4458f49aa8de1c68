import { posix } from "node:path";
import { defineRule, groupBy, memoizeBy, nearest, quote } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";
import { delta, MAIN, requirement, SPEC } from "../examples.ts";
import {
  deltasOf,
  folded,
  operationOf,
  placesOf,
  requirementsOf,
  topSections,
} from "../requirements.ts";
import type { Delta } from "../requirements.ts";

const modified = delta("MODIFIED", requirement("Add items"));

function isNew({ operation }: Delta): boolean {
  return operation === "ADDED" || operation === "TO";
}

/** The files of deltas, by the main spec that they change. */
function bySpec(documents: readonly Document[]): Map<string, Document[]> {
  return groupBy(documents, (document) => placesOf(document).main);
}

const deltasIn = memoizeBy((workspace: Workspace, changes: string) => {
  const open = workspace.list(changes).filter((name) => name !== "archive");
  const files = open.flatMap(
    (name) => workspace.planFolder("openspec", `${changes}/${name}`)?.files ?? [],
  );
  return groupBy(files, (file) => placesOf(file).main);
});

/** The deltas of every open change to the same main spec. */
function peersOf(path: string, workspace: Workspace): string[] {
  const { folder, main } = placesOf({ path });
  return (
    deltasIn(workspace, posix.dirname(folder))
      .get(main)
      ?.map((file) => file.path) ?? []
  );
}

export const unknownRequirement = defineRule({
  documents: "openspec/delta",
  severity: "warn",
  summary:
    "What a change modifies, removes or renames is in the main spec, or in another open change.",
  why: "OpenSpec's own check lets this pass, and archiving then fails.",
  examples: {
    invalid: [
      {
        ...delta("MODIFIED", requirement("Add item")),
        reports: [
          '3:1-3:26 warning: The requirement "Add item" is in neither the main spec nor an open change.',
        ],
      },
    ],
    valid: [modified],
  },
  peersOf,
  checkSet({ documents, workspace, report }) {
    for (const [path, group] of bySpec(documents)) {
      const main = workspace.document(path);
      // A main spec that cannot be read has its own error.
      if (main ? topSections(main).some(operationOf) : workspace.stat(path)) continue;
      const coming = group.flatMap((each) => deltasOf(each).filter(isNew));
      const names = new Set(main && requirementsOf(main).map(({ name }) => name));
      const known = new Set([...names, ...coming.map(({ name }) => name)]);
      const adders = groupBy(coming, ({ name }) => name);
      for (const document of group) {
        const own = new Set(deltasOf(document));
        const renamed = new Set([
          ...names,
          ...[...own].flatMap(({ operation, name }) => (operation === "TO" ? name : [])),
        ]);
        // Renames come first, so a change cannot rename what only it adds.
        const isThere = ({ operation, name }: Delta) =>
          operation === "FROM" && !names.has(name)
            ? adders.get(name)?.some((each) => !own.has(each))
            : known.has(name);
        const unknown = deltasOf(document).filter(
          (each, index, all) =>
            !isThere(each) &&
            !isApplied(each, all[index + 1], each.operation === "REMOVED" ? renamed : names),
        );
        for (const node of known.size > 0 ? unknown : unknown.slice(0, 1)) {
          const cause =
            known.size > 0
              ? "is in neither the main spec nor an open change"
              : "cannot be changed, since this capability has no requirement yet";
          report({
            document,
            node,
            message: `The requirement ${quote(node.name)} ${cause}.`,
            hint: hintFor(node.name, known),
          });
        }
      }
    }
  },
});

export const overlap = defineRule({
  documents: "openspec/delta",
  severity: "warn",
  summary: "No two open changes add the same requirement, or change the same one.",
  why: "Each replaces the whole requirement, so the one that is archived second undoes the first.",
  examples: {
    invalid: [
      {
        ...modified,
        files: { [MAIN]: SPEC, "openspec/changes/limits/specs/cart/spec.md": modified.text },
        reports: ['3:1-3:27 warning: The change limits also changes "Add items".'],
      },
    ],
    valid: [modified],
  },
  peersOf,
  checkSet({ documents, report }) {
    for (const group of bySpec(documents).values()) {
      const holders = new Map<string, string>();
      for (const document of group) {
        const { change } = placesOf(document);
        for (const node of deltasOf(document)) {
          const key = `${String(isNew(node))} ${node.name}`;
          const holder = holders.get(key) ?? change;
          holders.set(key, holder);
          if (holder === change) continue;
          const message = `The change ${holder} also ${isNew(node) ? "adds" : "changes"} ${quote(node.name)}.`;
          report({
            document,
            node,
            message,
            hint: "Archive one of them, and then build the other on its result.",
          });
        }
      }
    }
  },
});

/** `openspec sync` applies a change before it is archived. A name that is nearly there is a slip. */
function isApplied(
  { operation, name }: Delta,
  next: Delta | undefined,
  main: ReadonlySet<string>,
): boolean {
  if (operation === "REMOVED") return nearest(name, main) === undefined;
  const isMisspelt = [...main].some(
    (other) => other !== next?.name && folded(other) === folded(name),
  );
  return operation === "FROM" && main.has(next?.name ?? "") && !isMisspelt;
}

function hintFor(name: string, known: ReadonlySet<string>): string {
  const spaced = name.replace(/\s+/g, " ");
  const meant = nearest(spaced, known);
  if (meant === undefined) return 'If it is new, put it under "## ADDED Requirements".';
  return meant.replace(/\s+/g, " ") === spaced
    ? `It differs from "${meant}" only in its spaces, which OpenSpec compares too.`
    : `Did you mean "${meant}"?`;
}
