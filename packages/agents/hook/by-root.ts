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
): Promise<[Project, Item[]][]> {
  const groups = new Map<string | undefined, Item[]>();
  for (const item of items)
    cached(groups, await otherRootOf(here, fileOf(item)), () => []).push(item);
  return [...groups].map(([root, own]) => [root === undefined ? here : here.movedTo(root), own]);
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
