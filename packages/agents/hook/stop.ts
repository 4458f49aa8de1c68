// Stop: checks all that has changed since HEAD, which catches what was edited through a shell.
import { judgeChange } from "#commands";
import type { Policy } from "#commands";
import { findTargets } from "#config";
import type { Project } from "#config";
import { disk, filesToJudge, realPath, since } from "#files";
import { isError, overlay } from "#kernel";
import type { FullDiagnostic } from "#kernel";
import type { ProjectsByRoot } from "./by-root.ts";

/** A person may have worked here too, so the actor is not known. */
const POLICY: Policy = { via: "range", actor: "unknown", newErrors: "beyond baseline" };

export async function judgeWork(projects: ProjectsByRoot): Promise<Map<Project, FullDiagnostic[]>> {
  const { cwd, repositories } = projects.here;
  const repository = repositories.around(cwd);
  const { root } = await projects.here.configAt();
  // The agent may have stepped into a folder since it made its edits.
  const top = repository?.root ?? root;
  const untracked = await untrackedPlans(projects.here, root);
  if (top !== realPath(root)) untracked.push(...(await untrackedPlans(projects.at(top), top)));
  const work = repository
    ? since(repository, "HEAD")
    : {
        before: overlay(disk, new Map(untracked.map((file) => [file, null]))),
        after: disk,
        files: [],
      };

  const errors = new Map<Project, FullDiagnostic[]>();
  for (const [project, files] of await projects.group(
    new Set([...filesToJudge(work), ...untracked]),
    String,
  )) {
    const diagnostics = await judgeChange(project, { ...work, files }, POLICY);
    errors.set(project, diagnostics.filter(isError));
  }
  return errors;
}

/** Git says nothing of a plan that it ignores. A controller's state is not the agent's to fix. */
async function untrackedPlans(project: Project, folder: string): Promise<string[]> {
  return (await findTargets(project, [folder])).flatMap(({ workspace, path }) => {
    const isState = workspace.kindsMatching(path).some((kind) => kind.base === "git");
    return isState || workspace.git.isTracked(path) ? [] : workspace.realPath(path);
  });
}
