import { dirname } from "node:path";
import type { Project } from "#config";
import { realPath } from "#files";
import { cached, isInside } from "#kernel";

/**
 * Decides from which folder a file is looked at. With no config, that folder is the workspace
 * root, and an agent moves about: it steps into `src`, or edits a plan in another worktree.
 */
export class ProjectsByRoot {
  private readonly byFolder = new Map<string, Project>();

  /** @param here The project as seen from the agent's working directory. */
  constructor(readonly here: Project) {}

  at(folder: string): Project {
    if (realPath(folder) === realPath(this.here.cwd)) return this.here;
    return cached(this.byFolder, folder, () => this.here.movedTo(folder));
  }

  async group<Item>(items: Iterable<Item>, fileOf: (item: Item) => string) {
    const groups = new Map<Project, Item[]>();
    for (const item of items) cached(groups, await this.of(fileOf(item)), () => []).push(item);
    return groups;
  }

  private async of(file: string): Promise<Project> {
    const { repositories, cwd } = this.here;
    const repository = repositories.around(dirname(file));
    const top = repository ? this.at(repository.root) : this.here;
    const isOtherWorktree = repository?.linked && repository !== repositories.around(cwd);
    if (top === this.here || isOtherWorktree || !isInside(realPath(cwd), realPath(file)))
      return top;
    if (await this.here.isPassedOver(file)) return this.here;
    const { workspace, path } = await this.here.targetOf(file);
    return workspace.kindsMatching(path).length > 0 ? this.here : top;
  }
}
