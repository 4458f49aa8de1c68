import type { Project } from "#config";
import { runRule } from "#kernel";
import type { FullDiagnostic } from "#kernel";

/** Runs the write gates on files, whether or not a pack claims them. */
export async function judgeWrites(project: Project, files: Iterable<string>) {
  const diagnostics: FullDiagnostic[][] = [];
  for (const file of files) {
    const { workspace, path } = await project.targetOf(file);
    for (const gate of workspace.gatesAt(path)) {
      const found = runRule(gate, workspace, { path }, (base, report) =>
        gate.rule.checkWrite?.({ ...base, path, report }),
      );
      diagnostics.push(found);
    }
  }
  return diagnostics.flat();
}
