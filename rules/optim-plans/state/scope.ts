// The paths that an approved run may write.
import { covers, isRecord, listOf, relativePath, saysNone, shellWord } from "planlint/authoring";
import type { Hint } from "planlint/authoring";
import type { Run } from "./run.ts";

/** From the worktree's root. Empty where the manifest names none, and then all are allowed. */
export function allowedPaths({ history }: Run): string[] {
  const manifest = history.manifest?.manifest;
  if (!isRecord(manifest)) return [];
  const holders: unknown[] = [manifest, manifest.items].flat();
  const entries = holders.flatMap((holder) => (isRecord(holder) ? holder.allowed_paths : []));
  const texts = entries.filter((entry) => typeof entry === "string");
  const paths = texts.flatMap((entry) => {
    // An entry may carry a remark, as in "src/a.ts (new)", or be only words, as "docs only".
    // After a slash, the brackets are a folder's name.
    const text = entry.replace(/\s?(?<!\/)[(（][^()（）]*[)）]$|`/g, "").trim();
    const words = text.split(/\s+/);
    // The template has a placeholder there.
    if (text === "" || text.startsWith("path/to/") || saysNone(text, ["path"])) return [];
    return words.length === 1 ? words : [text, ...words].filter((word) => /[/*]|\.\w/.test(word));
  });
  return [...new Set(paths)];
}

/** @param path A workspace path. The run's own folder is always allowed. */
export function isOutOfScope(run: Run, path: string): boolean {
  const { workspace, root } = run.store;
  const inWorktree = (file: string) => relativePath(root, workspace.realPath(file));
  const [allowed, own] = [allowedPaths(run), inWorktree(path)];
  if (allowed.length === 0 || own.startsWith("../")) return false;
  return ![...allowed, inWorktree(run.folder)].some((named) => covers(named, own));
}

export function howToWiden(run: Run): Hint {
  const plan = shellWord(run.store.workspace.show(run.plan?.path ?? run.folder));
  const text = `It allows ${listOf(allowedPaths(run))}. To widen it, add the path to an item's allowed paths in ${plan}, and ask the user to approve again with:`;
  return { text, command: "planlint optim-plans prepare-execution" };
}

/** The files that changed since the manifest was made, committed or not, and that it does not allow. */
export function changedOutOfScope(run: Run): string[] {
  const { git } = run.store.workspace;
  if (run.history.verdict !== "approve" || allowedPaths(run).length === 0) return [];
  const changed =
    git.changedSince(run.history.baseCommit ?? git.head()) ?? git.changedSince(git.head());
  return (changed ?? []).filter((path) => isOutOfScope(run, path));
}
