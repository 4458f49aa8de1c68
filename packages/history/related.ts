// The documents whose diagnostics can change when another document does.
import { posix } from "node:path";
import { SHARED } from "#config";
import type { TreeWorkspace } from "#config";
import { cached, isError, lint, lintSets, memoize } from "#kernel";
import type { FullDiagnostic, KnownKind } from "#kernel";
import { notInBaseline } from "./baseline/baseline.ts";

const listedIn = memoize<TreeWorkspace, Map<string, string[]>>(() => new Map());

/** The other documents of the plan, where the pack declares a `folder`. */
export function siblingsOf(workspace: TreeWorkspace, kind: KnownKind, path: string): string[] {
  const files = workspace.planFolder(kind.pack, path)?.files ?? [];
  return files.map((file) => file.path).filter((other) => other !== path);
}

/**
 * The siblings, and what a pack's own code is likely to read: files of its other kinds in the same
 * folder, and those on which a rule across documents reports.
 */
export function relatedTo(workspace: TreeWorkspace, kind: KnownKind, path: string): string[] {
  const beside = otherKindsIn(workspace, kind, posix.dirname(path));
  const all = [...siblingsOf(workspace, kind, path), ...beside, ...lintSets(workspace, kind, path)];
  return [...new Set(all)].filter((other) => other !== path && workspace.mayClaim(other));
}

function otherKindsIn(workspace: TreeWorkspace, { id, pack }: KnownKind, folder: string): string[] {
  return cached(listedIn(workspace), `${id} ${folder}`, () => {
    const kinds = workspace.config.kinds.filter((kind) => kind.pack === pack);
    const own = kinds.find((kind) => kind.id === id);
    // A folder may hold a thousand plans of this kind, so the quickest test comes first.
    const names = kinds.length > 1 ? workspace.list(folder) : [];
    return names
      .map((name) => (folder === "." ? name : `${folder}/${name}`))
      .filter((path) => {
        const matching = own?.globs.match(path) ? [] : workspace.kindsMatching(path);
        return (
          matching.some((kind) => kind.pack === pack) && matching.every((kind) => kind.id !== id)
        );
      });
  });
}

/** The errors of the config's own rules across documents. Such a rule may read any file. */
export function setErrors(workspace: TreeWorkspace): FullDiagnostic[] {
  const { catalog, kinds } = workspace.config;
  const own = workspace.config.rulesOf((pack) => pack !== SHARED && !catalog.isLazy(pack));
  const ids = new Set(own.flatMap(({ id, rule }) => (rule.checkSet ? id : [])));
  const paths = ids.size > 0 ? kinds.flatMap((kind) => lintSets(workspace, kind, "", ids)) : [];
  return [...new Set(paths)].flatMap((path) => {
    const claim = workspace.claim(path);
    if (!claim) return [];
    const errors = lint(workspace, claim).filter((each) => isError(each) && ids.has(each.rule));
    return notInBaseline(workspace, claim.document, errors);
  });
}
