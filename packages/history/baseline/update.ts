// `check --update-baseline`.
import { BASELINE_FILE } from "#config";
import type { TreeWorkspace } from "#config";
import { transact } from "#files";
import { cached, compareText, count } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import { readBaseline } from "./baseline.ts";
import type { Entry } from "./baseline.ts";
import { findMoves } from "./moved-plans.ts";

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
        const { raw: before, files } = readBaseline(workspace, tree);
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
function followed(workspace: TreeWorkspace, recorded: ReadonlyMap<string, readonly Entry[]>) {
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
