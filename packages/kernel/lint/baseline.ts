// The diagnostics that a repository has agreed to live with, so that only new ones fail.
import { join } from "node:path";
import { rejectViolations } from "../config/config-file.ts";
import { messageOf, UsageError } from "../errors.ts";
import { compareText, relativePath } from "../files/paths.ts";
import { disk, readSource } from "../files/tree.ts";
import type { WorkspaceFiles } from "../files/workspace-files.ts";
import { cached, memoize } from "../memoize.ts";
import { validate } from "../pack/schema.ts";
import { SourceCode } from "../text/source-code.ts";
import { transact } from "../write/transact.ts";
import { withoutKnown } from "./diagnostic.ts";
import type { Finding } from "./diagnostic.ts";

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

function read(workspace: WorkspaceFiles): { raw?: string; files: Map<string, readonly Entry[]> } {
  const file = join(workspace.root, FILE);
  const shown = relativePath(workspace.project.cwd, file);
  const source = readSource(disk, file, Infinity);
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

const baselineOf = memoize((workspace: WorkspaceFiles) => read(workspace).files);

/** The findings of one document that its workspace's baseline does not hold. */
export function notInBaseline(
  workspace: WorkspaceFiles,
  path: string,
  findings: Finding[],
): Finding[] {
  const known = baselineOf(workspace).get(path);
  return known ? withoutKnown(findings, known) : findings;
}

/** Collects the findings of a run, and records them in each workspace's baseline. */
export class BaselineUpdate {
  private readonly workspaces = new Map<WorkspaceFiles, Map<string, readonly Entry[]>>();

  add(workspace: WorkspaceFiles, path: string, findings: readonly Finding[]): void {
    const entries = findings.map(({ rule, message }) => ({ rule, message }));
    entries.sort((a, b) => compareText(a.rule, b.rule) || compareText(a.message, b.message));
    cached(this.workspaces, workspace, () => new Map()).set(path, entries);
  }

  /** What was recorded for files that this run did not check is kept, while those files exist. */
  async save(): Promise<void> {
    for (const [workspace, checked] of this.workspaces) {
      await transact(workspace.root, () => {
        const { raw: before, files: recorded } = read(workspace);
        const entries = [...new Map([...recorded, ...checked])]
          .filter(([path, { length }]) => length > 0 && workspace.stat(path))
          .sort(([a], [b]) => compareText(a, b));
        const after = `${JSON.stringify({ version: 1, files: Object.fromEntries(entries) }, undefined, 2)}\n`;
        return {
          writes: before === after ? [] : [{ file: join(workspace.root, FILE), before, after }],
        };
      });
    }
  }
}
