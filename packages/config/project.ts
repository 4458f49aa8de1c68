import { dirname, resolve } from "node:path";
import { disk, union } from "#files";
import type { Tree } from "#files";
import { Repositories } from "#git-base";
import type { Repository } from "#git";
import { cached, isInside, relativePath } from "#kernel";
import { ConfigFinder } from "./config-finder.ts";
import type { ProjectOptions } from "./config-finder.ts";
import type { Builtins, Variation } from "./config.ts";
import type { ResolvedConfig } from "./resolved-config.ts";
import { TreeWorkspace } from "./tree-workspace.ts";

/** A file to look at, with the workspace that governs it. */
export interface Target {
  readonly workspace: TreeWorkspace;
  /** From the workspace root. */
  readonly path: string;
  /** From the working directory. */
  readonly shown: string;
  /** Whether the user named this very file. */
  readonly named: boolean;
}

/** One run's view of the workspaces and repositories around a working directory. */
export class Project {
  readonly cwd: string;
  /** One for each config that was met. */
  readonly workspaces = new Map<ResolvedConfig, TreeWorkspace>();

  private constructor(
    readonly configs: ConfigFinder,
    readonly repositories = new Repositories(),
    readonly tree: Tree = disk,
  ) {
    this.cwd = configs.cwd;
  }

  static open(builtins: Builtins, options: ProjectOptions = {}): Project {
    return new Project(new ConfigFinder(builtins, options));
  }

  /** The one that holds the working directory. */
  get repository(): Repository | undefined {
    return this.repositories.around(this.cwd);
  }

  /** The same project with other contents. Its workspaces are new, and have read nothing yet. */
  over(tree: Tree): Project {
    return new Project(this.configs, this.repositories, tree);
  }

  /**
   * The same project with its `changed` configs as they are in a commit or the index.
   * The others are read from the disk, since Git may not have them, as with an installed pack.
   * @param mayRun The only code that those configs may load. By default, any.
   */
  configuredBy(tree: Tree, changed: readonly string[], mayRun?: ReadonlySet<string>): Project {
    const inGit = new Set(changed);
    const sources = union(tree, disk, (file) => !inGit.has(file));
    return new Project(this.configs.readingFrom(sources, mayRun), this.repositories, this.tree);
  }

  varied(variation: Variation): Project {
    return new Project(this.configs.varied(variation));
  }

  /** The same project, seen from another working directory. */
  movedTo(cwd: string): Project {
    return new Project(this.configs.varied(undefined, resolve(this.cwd, cwd)));
  }

  /** The config that governs the files in a folder. */
  configAt(folder = this.cwd): Promise<ResolvedConfig> {
    return this.configs.configAt(folder);
  }

  async workspaceAt(folder = this.cwd): Promise<TreeWorkspace> {
    const config = await this.configAt(folder);
    return cached(this.workspaces, config, () => new TreeWorkspace(this, config, this.tree));
  }

  /** The file need not exist. */
  async targetOf(file: string, named = false): Promise<Target> {
    const workspace = await this.workspaceAt(dirname(file));
    return targetIn(workspace, workspace.nameOf(file), named);
  }

  /** Whether a walk from the working directory stays out, so that no config there is loaded. */
  async isPassedOver(file: string): Promise<boolean> {
    const { root, ignore } = await this.configAt();
    const path = relativePath(root, file);
    return isInside(root, file) && (ignore.match(path) || /(?:^|\/)node_modules\//.test(path));
  }

  /** The folders whose contents have mattered so far, for a watcher. */
  get consulted(): Set<string> {
    return this.configs.modules.consulted;
  }

  /** Whether a folder with these entries has a config of its own. */
  startsWorkspace(folder: string, names: readonly string[]): boolean {
    const { options, modules } = this.configs;
    return options.config === undefined && modules.configIn(folder, names) !== undefined;
  }
}

export function targetIn(workspace: TreeWorkspace, path: string, named: boolean): Target {
  const shown = workspace.show(path);
  // They are mostly equal, and a long run holds every target.
  return { workspace, path: path === shown ? shown : path, shown, named };
}
