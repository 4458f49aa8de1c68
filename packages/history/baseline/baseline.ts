// The diagnostics that a repository has agreed to live with, so that only new ones fail.
import type { TreeWorkspace } from "#config";
import { readSource, transact } from "#files";
import type { Tree } from "#files";
import {
  cached,
  compareText,
  count,
  memoize,
  messageOf,
  SourceCode,
  UsageError,
  withoutKnown,
} from "#kernel";
import type { Document, FullDiagnostic } from "#kernel";
import { rejectViolations, validate } from "#schema";
import { findMoves } from "./moved-plans.ts";

export const BASELINE_FILE = ".planlint-baseline.json";

/** A diagnostic that occurs twice is listed twice. */
type Entry = Pick<FullDiagnostic, "rule" | "message">;
/** The entries by the paths of their files. */
type Recorded = ReadonlyMap<string, readonly Entry[]>;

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

function read(workspace: TreeWorkspace, tree: Tree): { raw?: string; files: Recorded } {
  const file = workspace.absolute(BASELINE_FILE);
  const shown = workspace.show(BASELINE_FILE);
  const source = readSource(tree, file, Infinity);
  if (!source) return { files: new Map() };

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
  (workspace: TreeWorkspace) => read(workspace, workspace.tree).files,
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

/** Collects the diagnostics of a run, and records them in each workspace's baseline. */
export class BaselineUpdate {
  private readonly checked = new Map<TreeWorkspace, Map<string, readonly Entry[]>>();

  /** Returns the failures of rules, which are not recorded: they mean that a check was not made. */
  add(workspace: TreeWorkspace, path: string, diagnostics: readonly FullDiagnostic[]) {
    const entries = diagnostics.flatMap(({ rule, message, faulty }) =>
      faulty ? [] : { rule, message },
    );
    entries.sort((a, b) => compareText(a.rule, b.rule) || compareText(a.message, b.message));
    cached(this.checked, workspace, () => new Map()).set(path, entries);
    return diagnostics.filter(({ faulty }) => faulty);
  }

  /**
   * Returns a sentence for each baseline.
   * @param workspaces All that the run met, since one may have lost its last plan.
   */
  async save(workspaces: readonly TreeWorkspace[]): Promise<string[]> {
    const notes: string[] = [];
    for (const workspace of workspaces) {
      const checked = this.checked.get(workspace);
      if (!checked && !workspace.stat(BASELINE_FILE)) continue;
      const { total } = await transact(workspace.root, (tree) => {
        const { raw: before, files } = read(workspace, tree);
        const entries = [...new Map([...followed(workspace, files), ...(checked ?? [])])]
          .filter(([, { length }]) => length > 0)
          .sort(([a], [b]) => compareText(a, b));
        const after = `${JSON.stringify({ version: 1, files: Object.fromEntries(entries) }, undefined, 2)}\n`;
        const file = workspace.absolute(BASELINE_FILE);
        const writes = before === after ? [] : [{ file, before, after }];
        return { writes, total: entries.flatMap(([, own]) => own).length };
      });
      notes.push(`${workspace.show(BASELINE_FILE)} holds ${count(total, "diagnostic")}.`);
    }
    return notes;
  }
}

/** The entries under the paths that their files have now, less those of deleted files. */
function followed(workspace: TreeWorkspace, recorded: Recorded) {
  const { gone, formerPath } = findMoves(workspace, BASELINE_FILE, recorded.keys());
  const entries = new Map(recorded);
  if (gone.length === 0) return entries;
  for (const path of gone) entries.delete(path);
  for (const document of workspace.documents(...workspace.config.packs.keys())) {
    const known = recorded.get(document.path) ?? recorded.get(formerPath(document) ?? "");
    if (known) entries.set(document.path, known);
  }
  return entries;
}
