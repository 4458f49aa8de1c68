// An edit that resolves a conflict has no one version before it, so it is judged as the merge is.
import { dirname } from "node:path";
import type { Project } from "#config";
import { disk, overlay, realPath } from "#files";
import { conflictsOf, since } from "#git";
import type { Comparison } from "#git";
import { humanStepsIn, judgeChange } from "#history";
import { claimOf, isError } from "#kernel";
import type { FullDiagnostic } from "#kernel";

export async function judgeResolutions(project: Project, { after, files }: Comparison) {
  const errors: FullDiagnostic[] = [];
  for (const file of files) {
    const { workspace, path } = await project.targetOf(file);
    const isMarked =
      workspace.read(path)?.includes("<<<<<<<") && claimOf(workspace, path)?.conflicts;
    const repository = isMarked && project.repositories.around(dirname(file));
    if (!repository) continue;

    const merge = { ...since(repository, "HEAD"), after, files: [file] };
    errors.push(
      ...(
        await judgeChange(project, merge, { via: "range", actor: "unknown", planRules: false })
      ).filter(isError),
    );

    // A human-only step is the agent's own where neither side had taken it.
    const { ours, theirs } = conflictsOf(repository).get(realPath(file)) ?? {};
    const humanSteps = async (side: () => Uint8Array) => {
      const before = overlay(disk, new Map([[file, side()]]));
      return (await humanStepsIn(project, { before, after, files: [file] })).filter(isError);
    };
    if (!ours || !theirs) continue;
    const [one, other] = [await humanSteps(ours), await humanSteps(theirs)];
    errors.push(...one.filter(({ message }) => other.some((step) => step.message === message)));
  }
  return errors;
}
