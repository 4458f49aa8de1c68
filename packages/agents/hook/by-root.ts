import { dirname } from "node:path";
import type { Project } from "#config";
import { realPath } from "#files";
import { cached, isInside } from "#kernel";

/**
 * Decides from which folder each file is looked at. With no config, that folder is the workspace
 * root, and an agent moves about: it steps into `src`, or edits a plan in another worktree.
 * @param here The project as seen from the agent's working directory.
 */
export async function groupByRoot<Item>(
  here: Project,
  items: Iterable<Item>,
  fileOf: (item: Item) => string,
): Promise<Map<Project, Item[]>> {
  const byRoot = new Map<string, Project>();
  const groups = new Map<Project, Item[]>();
  for (const item of items) {
    const root = await otherRootOf(here, fileOf(item));
    const project = root === undefined ? here : cached(byRoot, root, () => here.movedTo(root));
    cached(groups, project, () => []).push(item);
  }
  return groups;
}

/** The top of the file's repository, or undefined where the working directory will do. */
async function otherRootOf(here: Project, file: string): Promise<string | undefined> {
  const { repositories, cwd } = here;
  const repository = repositories.around(dirname(file));
  if (!repository || realPath(repository.root) === realPath(cwd)) return undefined;
  const isOtherWorktree = repository.linked && repository !== here.repository;
  if (isOtherWorktree || !isInside(realPath(cwd), realPath(file))) return repository.root;
  if (await here.isPassedOver(file)) return undefined;
  const { workspace, path } = await here.targetOf(file);
  return workspace.kindsMatching(path).length > 0 ? undefined : repository.root;
}
