// Where the state lives: under the Git common directory, with one active run for each worktree.
import { dirname, join } from "node:path";
import { parseObject, relativePath, sha256, UsageError } from "planlint/authoring";
import type { Workspace } from "planlint/authoring";
import { STATE_FOLDER } from "../outline.ts";
import { normalizeTag } from "./language.ts";

/** All of its paths are absolute. */
export class Store {
  private constructor(
    readonly workspace: Workspace,
    /** The worktree's root, from which the state's own paths start. */
    readonly root: string,
    readonly folder: string,
    readonly configFile = join(folder, "config.json"),
  ) {}

  static find(workspace: Workspace): Store | undefined {
    const { repository } = workspace.git;
    if (!repository) return undefined;
    return new Store(workspace, repository.root, join(repository.commonDir, STATE_FOLDER));
  }

  static require(workspace: Workspace): Store {
    const store = Store.find(workspace);
    if (store) return store;
    throw new UsageError(
      `${workspace.root} is not in a Git repository, where a run keeps its state.`,
      "Run git init first.",
    );
  }

  /** The one that an earlier run has saved. */
  get language(): string | undefined {
    return normalizeTag(this.read(this.configFile)?.language);
  }

  get worktreeId(): string {
    return sha256(this.root).slice(0, 16);
  }

  /** Git's own name for this worktree, which survives a move. It is "." for the main one. */
  get gitWorktree(): string {
    const link = this.workspace.read(join(this.root, ".git")) ?? "";
    return /[/\\]worktrees[/\\]([^/\\]+)$/.exec(link.trim())?.[1] ?? ".";
  }

  /** Where a new run is marked as active. */
  activeFile(worktreeId = this.worktreeId): string {
    return join(this.folder, "worktrees", worktreeId, "active.json");
  }

  /**
   * The file that marks this worktree's run. The protocol files it under a hash of the worktree's
   * path, so after a move it lies under the hash of the old path.
   */
  findActiveFile(): string | undefined {
    const { workspace } = this;
    const worktrees = join(this.folder, "worktrees");
    // Every hook asks, so this is cheap where no run was ever made.
    if (workspace.stat(worktrees)?.type !== "folder") return undefined;
    if (workspace.stat(this.activeFile())) return this.activeFile();

    const moved = workspace.list(worktrees).flatMap((id) => {
      const file = this.activeFile(id);
      const facts = this.read(this.runFile(this.runIdIn(file), "run.json"));
      return facts && this.startedHere(facts) ? { file, time: String(facts.created_at) } : [];
    });
    return moved.sort((a, b) => a.time.localeCompare(b.time)).at(-1)?.file;
  }

  runIdIn(activeFile: string): string {
    const id = this.read(activeFile)?.run_id;
    return typeof id === "string" && /^\w+$/.test(id) ? id : "unknown";
  }

  private startedHere({ git_worktree, repo, artifact_dir }: Record<string, unknown>): boolean {
    if (git_worktree !== undefined && git_worktree !== this.gitWorktree) return false;
    if (git_worktree === ".") return true;
    // Git reuses the name of a removed worktree, and some runs record no name. Such a run is ours
    // if its artifact folder is here, and its old path is no longer a worktree of this repository.
    if (typeof repo !== "string" || typeof artifact_dir !== "string") return false;
    const { workspace } = this;
    const dotGit = join(repo, ".git");
    const isStillThere =
      workspace.stat(dotGit)?.type === "file" ||
      workspace.realPath(dotGit) === workspace.realPath(dirname(this.folder));
    return !isStillThere && workspace.stat(join(this.root, artifact_dir)) !== undefined;
  }

  runFile(run: string, name: string): string {
    return join(this.folder, "runs", run, name);
  }

  read(file: string): Record<string, unknown> | undefined {
    return parseObject(this.workspace.read(file));
  }

  /** A workspace path as the state records it. */
  recorded(path: string): string {
    return relativePath(this.root, join(this.workspace.realPath("."), path));
  }

  /** The other way round. */
  inWorkspace(recorded: string): string {
    return relativePath(this.workspace.realPath("."), join(this.root, recorded));
  }
}
