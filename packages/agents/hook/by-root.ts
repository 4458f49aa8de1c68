import { dirname, relative, resolve } from "node:path";
import type { Project } from "#config";
import { disk, realPath } from "#files";
import { cached, isInside } from "#kernel";
import type { ToolEdit } from "./tool-edits.ts";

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

/** An edit of a plan by another name, such as `current/tasks.md`, as an edit of the plan itself. */
export async function throughLinks(here: Project, edit: ToolEdit): Promise<ToolEdit> {
  const file = resolve(here.cwd, relative(realPath(here.cwd), realPath(edit.file)));
  if (file === edit.file || edit.file !== edit.destination) return edit;
  // To delete a link leaves what it points to.
  if (disk.stat(edit.file)?.symlink && edit.apply("") === null) return edit;
  const [typed, real] = [await here.targetOf(edit.file), await here.targetOf(file)];
  const isPlan = !typed.workspace.mayClaim(typed.path) && real.workspace.mayClaim(real.path);
  return isPlan ? { ...edit, file, destination: file } : edit;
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
