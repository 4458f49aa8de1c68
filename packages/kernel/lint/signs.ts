import { posix } from "node:path";
import { memoize } from "../memoize.ts";
import type { Candidate, Signs } from "../pack/document.ts";
import { compilePattern } from "../text/patterns.ts";
import type { ActiveKind, Host } from "./host.ts";

type Test = "when" | "detect";

const patternsOf = memoize(({ path, text }: Signs) =>
  [path, text].map((source) => (source === undefined ? undefined : compilePattern(source, "m"))),
);

/** Whether a kind would take a file: it fits, and is detected unless its pack was chosen by name. */
export function wants(workspace: Host, kind: ActiveKind, file: Candidate): boolean {
  return (
    fits(workspace, kind, file) && (!kind.byDetection || fits(workspace, kind, file, "detect"))
  );
}

/** Whether a file passes the `when` or the `detect` of a kind. */
export function fits(workspace: Host, kind: ActiveKind, file: Candidate, key: Test = "when") {
  const test = kind.load().declaration[key];
  if (typeof test !== "object") return test?.(file) ?? true;
  const [path, text] = patternsOf(test);
  if (path?.test(file.path) || text?.test(file.text)) return true;
  if (test.beside && workspace.stat(posix.join(file.path, "..", test.beside))) return true;
  const siblings = text ? (workspace.planFolder(kind.pack, file.path)?.files ?? []) : [];
  return siblings.some((sibling) => text?.test(workspace.read(sibling.path) ?? ""));
}
