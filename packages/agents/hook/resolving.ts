// An edit that resolves a conflict has no one version before it, so it is judged as the merge is.
import { dirname } from "node:path";
import type { Project } from "#config";
import { disk, overlay, realPath } from "#files";
import { conflictsOf, since } from "#git";
import type { Comparison } from "#git";
import { judgeChange } from "#history";
import { claimOf, isError, withoutKnown } from "#kernel";
import type { FullDiagnostic } from "#kernel";

export async function judgeResolutions(project: Project, { after, files }: Comparison) {
  const errors: FullDiagnostic[] = [];
  for (const file of files) {
    const { workspace, path } = await project.targetOf(file);
    const isMarked =
      workspace.read(path)?.includes("<<<<<<<") && claimOf(workspace, path)?.conflicts;
    const repository = isMarked && project.repositories.around(dirname(file));
    if (!repository) continue;

    const judge = async (from: Omit<Comparison, "after" | "files">, actor: "agent" | "unknown") => {
      const change = { ...from, after, files: [file] };
      return (await judgeChange(project, change, { via: "range", actor })).filter(isError);
    };
    errors.push(...(await judge(since(repository, "HEAD"), "unknown")));

    // A human-only step is the agent's own where neither side had taken it.
    const { ours, theirs } = conflictsOf(repository).get(realPath(file)) ?? {};
    const humanSteps = async (side: () => Uint8Array) => {
      const from = { before: overlay(disk, new Map([[file, side()]])) };
      return withoutKnown(await judge(from, "agent"), await judge(from, "unknown"));
    };
    if (!ours || !theirs) continue;
    const [one, other] = [await humanSteps(ours), await humanSteps(theirs)];
    errors.push(...one.filter(({ message }) => other.some((step) => step.message === message)));
  }
  return errors;
}
