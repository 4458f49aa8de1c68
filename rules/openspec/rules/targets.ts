import { posix } from "node:path";
import { cached, defineRule, groupBy, memoizeBy, nearest, quote } from "planlint/authoring";
import type { Document, Workspace } from "planlint/authoring";
import { placesOf, specsBelow } from "../changes.ts";
import { delta, MAIN, requirement, SPEC } from "../examples.ts";
import { deltaSections, deltasOf, folded, isNew, requirementsOf } from "../requirements.ts";
import type { Delta } from "../requirements.ts";

const modified = delta("MODIFIED", requirement("Add items"));

/** The files of deltas, by the main spec that they change. */
function bySpec(documents: readonly Document[]): Map<string, Document[]> {
  return groupBy(documents, (document) => placesOf(document).main);
}

/** It lasts for the whole run, so it holds only paths, and opens no plan to find them. */
const openDeltas = memoizeBy((workspace: Workspace, changes: string) => {
  const open = workspace.list(changes).filter((name) => name !== "archive");
  const paths = open.flatMap((name) => specsBelow(workspace, `${changes}/${name}`));
  // Not with `groupBy`. V8 would learn that its lists last, and put them all in the old generation,
  // where each later group of documents would stay until a full collection.
  const byMain = new Map<string, string[]>();
  for (const path of paths) cached(byMain, placesOf({ path }).main, () => []).push(path);
  return byMain;
});

/** The deltas of every open change to the same main spec. */
function peersOf(path: string, workspace: Workspace): string[] {
  const { folder, main } = placesOf({ path });
  return openDeltas(workspace, posix.dirname(folder)).get(main) ?? [];
}

export const unknownRequirement = defineRule({
  documents: "openspec/delta",
  severity: "warn",
  summary:
    "What a change modifies, removes or renames is in the main spec, or in another open change.",
  why: "OpenSpec's own check lets this pass, and archiving then fails.",
  examples: {
    invalid: delta("MODIFIED", requirement("Add item")),
    reports: [
      '3:1-3:26 warning: The requirement "Add item" is in neither the main spec nor an open change.',
    ],
    valid: modified,
  },
  peersOf,
  checkSet({ documents, workspace, report }) {
    for (const [path, group] of bySpec(documents)) {
      const main = workspace.document(path);
      // A main spec that cannot be read has its own error.
      if (main ? deltaSections(main).length > 0 : workspace.stat(path)) continue;
      const names = new Set(main && requirementsOf(main).map(({ name }) => name));
      const adders = groupBy(group.flatMap(deltasOf).filter(isNew), ({ name }) => name);
      const known = new Set([...names, ...adders.keys()]);
      const cause =
        known.size > 0
          ? "is in neither the main spec nor an open change"
          : "cannot be changed, since this capability has no requirement yet";
      for (const document of group) {
        const unknown = withoutTarget(deltasOf(document), names, adders);
        for (const { name, range } of known.size > 0 ? unknown : unknown.slice(0, 1)) {
          const message = `The requirement ${quote(name)} ${cause}.`;
          report({ document, range, message, hint: hintFor(name, known) });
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
    invalid: {
      ...modified,
      files: { [MAIN]: SPEC, "openspec/changes/limits/specs/cart/spec.md": modified.text },
    },
    reports: ['3:1-3:27 warning: The change limits also changes "Add items".'],
    valid: modified,
  },
  peersOf,
  checkSet({ documents, report }) {
    for (const group of bySpec(documents).values()) {
      const holders = new Map<string, string>();
      for (const document of group) {
        const { change } = placesOf(document);
        for (const node of deltasOf(document)) {
          const key = `${String(isNew(node))} ${node.name}`;
          const holder = cached(holders, key, () => change);
          if (holder === change) continue;
          const message = `The change ${holder} also ${isNew(node) ? "adds" : "changes"} ${quote(node.name)}.`;
          const hint = "Archive one of them, and then build the other on its result.";
          report({ document, range: node.range, message, hint });
        }
      }
    }
  },
});

/**
 * The deltas of one file that have nothing to change.
 * @param main The names in the main spec.
 * @param adders For each name that an open change brings, the deltas that bring it.
 */
function withoutTarget(
  deltas: readonly Delta[],
  main: ReadonlySet<string>,
  adders: ReadonlyMap<string, readonly Delta[]>,
): Delta[] {
  const own = new Set(deltas);
  const newNames = deltas.filter(({ operation }) => operation === "TO").map(({ name }) => name);
  const afterRenames = new Set([...main, ...newNames]);
  return deltas.filter(({ operation, name, partner: newName = "" }) => {
    // Renames come first, so a change cannot rename what only it adds.
    const isComing = adders.get(name)?.some((each) => operation !== "FROM" || !own.has(each));
    if (main.has(name) || isComing) return false;
    // `openspec sync` applies a change before it is archived. A name that is nearly there is a slip.
    if (operation === "REMOVED") return nearest(name, afterRenames) !== undefined;
    if (operation !== "FROM" || !main.has(newName)) return true;
    return [...main].some((other) => other !== newName && folded(other) === folded(name));
  });
}

function hintFor(name: string, known: ReadonlySet<string>): string {
  const spaced = name.replace(/\s+/g, " ");
  const meant = nearest(spaced, known);
  if (meant === undefined) return 'If it is new, put it under "## ADDED Requirements".';
  return meant.replace(/\s+/g, " ") === spaced
    ? `It differs from "${meant}" only in its spaces, which OpenSpec compares too.`
    : `Did you mean "${meant}"?`;
}
