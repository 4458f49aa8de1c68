// Stop: checks all that has changed since HEAD, which catches what was edited through a shell.
import {
  disk,
  findChanges,
  introducedErrors,
  isError,
  judgeChange,
  notInBaseline,
  overlay,
  realPath,
  since,
} from "../../kernel/mod.ts";
import type { Change, Finding, Targets } from "../../kernel/mod.ts";
import type { Homes } from "./homes.ts";

export async function judgeWork(homes: Homes): Promise<Map<Targets, Finding[]>> {
  const { cwd, repositories } = homes.here.project;
  const repository = repositories.around(cwd);
  const { root } = (await homes.here.engineAt(cwd)).workspace;
  // The agent may have stepped into a folder since it made its edits.
  const top = repository?.root ?? root;
  const untracked = await untrackedPlans(homes.here, root);
  if (top !== realPath(root)) untracked.push(...(await untrackedPlans(homes.at(top), top)));
  const {
    before,
    after,
    files: changed,
  } = repository
    ? since(repository, "HEAD")
    : {
        before: overlay(disk, new Map(untracked.map((file) => [file, null]))),
        after: disk,
        files: [],
      };

  const errors = new Map<Targets, Finding[]>();
  for (const [home, group] of await homes.group(new Set([...changed, ...untracked]), String)) {
    const changes = await findChanges(home.project, { before, after, files: group });
    errors.set(home, changes.flatMap(errorsOf));
  }
  return errors;
}

/** Git says nothing of a plan that it ignores. A controller's state is not the agent's to mend. */
async function untrackedPlans(targets: Targets, folder: string): Promise<string[]> {
  return (await targets.find([folder])).flatMap(({ engine: { workspace }, path }) => {
    const isState = workspace.kindsMatching(path).some((kind) => kind.declaration.base === "git");
    return isState || workspace.git.isTracked(path) ? [] : workspace.realPath(path);
  });
}

/** A person may have worked here too, so the actor is not known. */
function errorsOf(change: Change): Finding[] {
  const { claim, engine } = change.after;
  return [
    ...judgeChange(change, { via: "range", actor: "unknown" }).filter(isError),
    ...(claim ? notInBaseline(engine.workspace, claim.document, introducedErrors(change)) : []),
  ];
}
