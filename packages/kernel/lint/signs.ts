import { posix } from "node:path";
import { memoize } from "../memoize.ts";
import type { Candidate, DocumentKind, Signs } from "../pack/document.ts";
import type { Workspace } from "../pack/workspace.ts";
import { compilePattern } from "../text/patterns.ts";

const patternsOf = memoize(({ path, text }: Signs) =>
  [path, text].map((source) => (source === undefined ? undefined : compilePattern(source, "m"))),
);

/** Whether a file passes the `when` or the `detect` of a kind. */
export function passes(
  test: DocumentKind["when"],
  file: Candidate,
  { workspace, pack }: { workspace: Workspace; pack: string },
): boolean {
  if (typeof test !== "object") return test?.(file) ?? true;
  const [path, text] = patternsOf(test);
  if (path?.test(file.path) || text?.test(file.text)) return true;
  if (test.beside && workspace.stat(posix.join(file.path, "..", test.beside))) return true;
  const siblings = text ? (workspace.planFolder(pack, file.path)?.files ?? []) : [];
  return siblings.some((sibling) => text?.test(workspace.read(sibling.path) ?? ""));
}
