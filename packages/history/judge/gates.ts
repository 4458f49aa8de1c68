import type { Project } from "#config";
import { runRule, SourceCode } from "#kernel";
import type { FullDiagnostic } from "#kernel";

/** Runs the write gates on files, whether or not a pack claims them. */
export async function judgeWrites(project: Project, files: Iterable<string>) {
  const diagnostics: FullDiagnostic[][] = [];
  for (const file of files) {
    const { workspace, path } = await project.targetOf(file);
    const subject = { path, sourceCode: new SourceCode("") };
    const { config } = workspace;
    const mayObject = (pack: string) => {
      const outline = config.catalog.outlines.get(pack);
      return outline && "load" in outline ? outline.hasGate?.(workspace) === true : true;
    };
    for (const gate of config.rulesOf(mayObject, path)) {
      if (!gate.rule.checkWrite || gate.severity === "off") continue;
      const found = runRule(gate, workspace, subject, (base, report) =>
        gate.rule.checkWrite?.({ ...base, path, report }),
      );
      diagnostics.push(found);
    }
  }
  return diagnostics.flat();
}
