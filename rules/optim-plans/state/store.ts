// Where the state lives: under the Git common directory, with one active run for each worktree.
import { join, relative } from "node:path";
import { UsageError } from "planlint";
import type { Workspace } from "planlint";
import { parseObject, sha256 } from "./json.ts";

export const STATE_FOLDER = "optim-plans";

/** All of its paths are absolute. */
export class Store {
  readonly folder: string;
  readonly configFile: string;

  private constructor(
    readonly workspace: Workspace,
    /** The worktree's root, from which the state's own paths start. */
    readonly root: string,
    commonDir: string,
  ) {
    this.folder = join(commonDir, STATE_FOLDER);
    this.configFile = join(this.folder, "config.json");
  }

  static find(workspace: Workspace): Store | undefined {
    const { repository } = workspace.git;
    return repository && new Store(workspace, repository.root, repository.commonDir);
  }

  static require(workspace: Workspace): Store {
    const store = Store.find(workspace);
    if (store) return store;
    throw new UsageError(
      `${workspace.root} is not in a Git repository, where a run keeps its state.`,
      "Run git init first.",
    );
  }

  get worktreeId(): string {
    return sha256(this.root).slice(0, 16);
  }

  get activeFile(): string {
    return join(this.folder, "worktrees", this.worktreeId, "active.json");
  }

  /** Cheap where no run was ever made, since every hook asks. */
  get hasActiveFile(): boolean {
    return (
      this.workspace.stat(this.folder) !== undefined &&
      this.workspace.stat(this.activeFile) !== undefined
    );
  }

  runFile(run: string, name: string): string {
    return join(this.folder, "runs", run, name);
  }

  read(file: string): Record<string, unknown> | undefined {
    return parseObject(this.workspace.read(file));
  }

  /** A workspace path as the state records it. */
  recorded(path: string): string {
    return relative(this.root, join(this.workspace.realPath("."), path)).replaceAll("\\", "/");
  }

  /** The other way round. */
  inWorkspace(recorded: string): string {
    return relative(this.workspace.realPath("."), join(this.root, recorded)).replaceAll("\\", "/");
  }
}
