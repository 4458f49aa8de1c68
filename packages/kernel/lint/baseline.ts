// The diagnostics that a repository has agreed to live with, so that only new ones fail.
import { join } from "node:path";
import { rejectViolations } from "../config/config-file.ts";
import { messageOf, UsageError } from "../errors.ts";
import { compareText, relativePath } from "../files/paths.ts";
import { readSource } from "../files/tree.ts";
import type { Tree } from "../files/tree.ts";
import type { WorkspaceFiles } from "../files/workspace-files.ts";
import { cached, memoize } from "../memoize.ts";
import type { Document } from "../pack/document.ts";
import { validate } from "../pack/schema.ts";
import { SourceCode } from "../text/source-code.ts";
import { transact } from "../write/transact.ts";
import { withoutKnown } from "./diagnostic.ts";
import type { Finding } from "./diagnostic.ts";
import { formerPaths } from "./moved-plans.ts";

const FILE = ".planlint-baseline.json";

/** A diagnostic that occurs twice is listed twice. */
type Entry = Pick<Finding, "rule" | "message">;

const text = { type: "string" };
export const BASELINE_SCHEMA = {
  type: "object",
  required: ["version", "files"],
  properties: {
    version: { const: 1, description: "A newer planlint may have written it." },
    files: {
      type: "object",
      additionalProperties: {
        type: "array",
        items: {
          type: "object",
          required: ["rule", "message"],
          properties: { rule: text, message: text },
        },
      },
    },
  },
};

function read(
  workspace: WorkspaceFiles,
  tree: Tree,
): { raw?: string; files: Map<string, readonly Entry[]> } {
  const file = join(workspace.root, FILE);
  const shown = relativePath(workspace.project.cwd, file);
  const source = readSource(tree, file, Infinity);
  if (!source) return { files: new Map() };

  let value: unknown;
  try {
    if (!(source instanceof SourceCode)) throw new Error(source.message);
    value = JSON.parse(source.text);
  } catch (error) {
    const hint = "Restore it from Git, or delete it and run planlint check --update-baseline.";
    throw new UsageError(`${shown} cannot be read: ${messageOf(error)}`, hint);
  }
  rejectViolations(shown, validate(BASELINE_SCHEMA, value));
  const { files } = value as { files: Record<string, Entry[]> };
  return { raw: source.raw, files: new Map(Object.entries(files)) };
}

const baselineOf = memoize((workspace: WorkspaceFiles) => read(workspace, workspace.tree).files);

/** The recorded paths that no longer exist. A file outside a sparse checkout still does. */
function gonePaths(workspace: WorkspaceFiles, paths: Iterable<string>): string[] {
  const missing = [...paths].filter((path) => !workspace.stat(path));
  const repository = workspace.project.repositories.around(workspace.root);
  if (missing.length === 0 || !repository) return missing;
  const sparse = new Set(repository.unwatched().map((path) => join(repository.root, path)));
  return missing.filter((path) => !sparse.has(workspace.realPath(path)));
}

const followerOf = memoize((workspace: WorkspaceFiles) =>
  formerPaths(workspace, FILE, gonePaths(workspace, baselineOf(workspace).keys())),
);

/** The findings of one document that its workspace's baseline does not hold. */
export function notInBaseline(
  workspace: WorkspaceFiles,
  document: Document,
  findings: Finding[],
): Finding[] {
  const baseline = baselineOf(workspace);
  if (baseline.size === 0 || findings.length === 0) return findings;
  const known = baseline.get(document.path) ?? baseline.get(followerOf(workspace)(document) ?? "");
  return known ? withoutKnown(findings, known) : findings;
}

/** Collects the findings of a run, and records them in each workspace's baseline. */
export class BaselineUpdate {
  private readonly checked = new Map<WorkspaceFiles, Map<string, readonly Entry[]>>();

  add(workspace: WorkspaceFiles, path: string, findings: readonly Finding[]): void {
    const entries = findings.map(({ rule, message }) => ({ rule, message }));
    entries.sort((a, b) => compareText(a.rule, b.rule) || compareText(a.message, b.message));
    cached(this.checked, workspace, () => new Map()).set(path, entries);
  }

  /** @param workspaces All that the run met, since one may have lost its last plan. */
  async save(workspaces: readonly WorkspaceFiles[]): Promise<void> {
    for (const workspace of workspaces) {
      const checked = this.checked.get(workspace);
      if (!checked && !workspace.stat(FILE)) continue;
      await transact(workspace.root, (tree) => {
        const { raw: before, files } = read(workspace, tree);
        const entries = [...new Map([...followed(workspace, files), ...(checked ?? [])])]
          .filter(([, { length }]) => length > 0)
          .sort(([a], [b]) => compareText(a, b));
        const after = `${JSON.stringify({ version: 1, files: Object.fromEntries(entries) }, undefined, 2)}\n`;
        return {
          writes: before === after ? [] : [{ file: join(workspace.root, FILE), before, after }],
        };
      });
    }
  }
}

/** The entries under the paths that their files have now, less those of deleted files. */
function followed(workspace: WorkspaceFiles, recorded: ReadonlyMap<string, readonly Entry[]>) {
  const gone = gonePaths(workspace, recorded.keys());
  const entries = new Map(recorded);
  if (gone.length === 0) return entries;
  for (const path of gone) entries.delete(path);
  const formerPath = formerPaths(workspace, FILE, gone);
  for (const document of workspace.documents(...workspace.config.packs.keys())) {
    const known = recorded.get(document.path) ?? recorded.get(formerPath(document) ?? "");
    if (known) entries.set(document.path, known);
  }
  return entries;
}
