import { dirname } from "node:path";
import { cached, disk, isInside, realPath, Targets } from "../../kernel/mod.ts";
import type { Project } from "../../kernel/mod.ts";

/**
 * Decides from which folder a file is looked at. With no config, that folder is the workspace
 * root, and an agent wanders: it steps into `src`, or edits a plan in another worktree.
 */
export class Homes {
  /** The view from the agent's working directory. */
  readonly here: Targets;
  private readonly byFolder = new Map<string, Targets>();

  constructor(private readonly project: Project) {
    this.here = new Targets(project, disk);
  }

  at(folder: string): Targets {
    if (realPath(folder) === realPath(this.project.cwd)) return this.here;
    return cached(this.byFolder, folder, () => new Targets(this.project.movedTo(folder), disk));
  }

  async group<Item>(items: Iterable<Item>, fileOf: (item: Item) => string) {
    const groups = new Map<Targets, Item[]>();
    for (const item of items) cached(groups, await this.of(fileOf(item)), () => []).push(item);
    return groups;
  }

  private async of(file: string): Promise<Targets> {
    const { repositories, cwd } = this.project;
    const repository = repositories.around(dirname(file));
    const top = repository ? this.at(repository.root) : this.here;
    const isOtherWorktree = repository?.linked && repository !== repositories.around(cwd);
    if (top === this.here || isOtherWorktree || !isInside(realPath(cwd), realPath(file)))
      return top;
    if (await this.here.isPassedOver(file)) return this.here;
    const { engine, path } = await this.here.ofFile(file, false);
    return engine.workspace.kindsMatching(path).length > 0 ? this.here : top;
  }
}
