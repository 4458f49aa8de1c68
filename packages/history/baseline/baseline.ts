// The diagnostics that a repository has agreed to live with, so that only new ones fail.
import { BASELINE_FILE } from "#config";
import type { TreeWorkspace } from "#config";
import { readSource } from "#files";
import type { Tree } from "#files";
import { memoize, messageOf, SourceCode, UsageError, withoutKnown } from "#kernel";
import type { Document, FullDiagnostic } from "#kernel";
import { rejectViolations, validate } from "#schema";
import { findMoves } from "./moved-plans.ts";

/** A diagnostic that occurs twice is listed twice. */
export type Entry = Pick<FullDiagnostic, "rule" | "message">;

const text = { type: "string" };
const ENTRY = {
  type: "object",
  required: ["rule", "message"],
  properties: { rule: text, message: text },
};
export const BASELINE_SCHEMA = {
  type: "object",
  required: ["version", "files"],
  properties: {
    version: { const: 1, description: "A newer planlint may have written it." },
    files: { type: "object", additionalProperties: { type: "array", items: ENTRY } },
  },
};

/** Its text, and its entries by the paths of their files. */
export function readBaseline(workspace: TreeWorkspace, tree: Tree) {
  const file = workspace.absolute(BASELINE_FILE);
  const shown = workspace.show(BASELINE_FILE);
  const source = readSource(tree, file);
  if (!source) return { raw: undefined, files: new Map<string, Entry[]>() };

  let value: unknown;
  try {
    if (!(source instanceof SourceCode)) throw new Error(source.message);
    value = JSON.parse(source.text);
  } catch (error) {
    const hint = {
      text: "Restore it from Git, or delete it and run:",
      command: "planlint check --update-baseline",
    };
    throw new UsageError(`${shown} cannot be read: ${messageOf(error)}`, hint);
  }
  rejectViolations(shown, validate(BASELINE_SCHEMA, value));
  const { files } = value as { files: Record<string, { rule: string; message: string }[]> };
  const { reworded } = workspace.config.catalog.builtins;
  for (const entry of Object.values(files).flat()) {
    for (const [old, now] of Object.entries(reworded[entry.rule] ?? {}))
      entry.message = entry.message.replace(old, now);
  }
  return { raw: source.raw, files: new Map(Object.entries(files)) };
}

/** The entries of a workspace's baseline, by the paths of their files. */
export const baselineOf = memoize(
  (workspace: TreeWorkspace) => readBaseline(workspace, workspace.tree).files,
);

const movesIn = memoize((workspace: TreeWorkspace) =>
  findMoves(workspace, BASELINE_FILE, baselineOf(workspace).keys()),
);

/** The diagnostics of one document that its workspace's baseline does not hold. */
export function notInBaseline(
  workspace: TreeWorkspace,
  document: Document,
  diagnostics: FullDiagnostic[],
): FullDiagnostic[] {
  const baseline = baselineOf(workspace);
  if (baseline.size === 0 || diagnostics.length === 0) return diagnostics;
  const known =
    baseline.get(document.path) ?? baseline.get(movesIn(workspace).formerPath(document) ?? "");
  if (!known) return diagnostics;
  const fresh = new Set(withoutKnown(diagnostics, known));
  return diagnostics.filter((diagnostic) => diagnostic.faulty === true || fresh.has(diagnostic));
}
