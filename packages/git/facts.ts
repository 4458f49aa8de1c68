import { dirname, join, resolve } from "node:path";
import { realPath } from "#files";
import { relativePath } from "#kernel";
import type { GitFacts } from "#kernel";
import { commitsAfter } from "./log.ts";
import type { Repositories, Repository } from "./repository.ts";
import { changedFiles } from "./worktree.ts";

/** What rules and actions may ask Git about the workspace at `root`. */
export function gitFacts(repositories: Repositories, root: string): GitFacts {
  const repository = repositories.around(root);
  const locate = (path: string) => {
    const file = realPath(resolve(root, path));
    return { file, holder: repositories.around(dirname(file)) };
  };
  const inWorkspace = (paths: readonly string[] = []) =>
    repository?.absolute(paths).map((file) => relativePath(realPath(root), file)) ?? [];
  let uncommitted: string[] | undefined;

  return {
    repository,
    isTracked(path) {
      const { file, holder } = locate(path);
      return holder?.isTracked(file) ?? false;
    },
    isIgnored(path) {
      const { file, holder } = locate(path);
      return holder?.answer("check-ignore", "--no-index", "--", file) !== undefined;
    },
    uncommitted: () => (uncommitted ??= inWorkspace(repository?.uncommitted())),
    head: () => repository?.commit("HEAD"),
    changedSince(commit) {
      if (!repository || (commit !== undefined && !repository.commit(commit))) return undefined;
      const files = changedFiles(repository, commit);
      return inWorkspace(files.flatMap(({ path, from }) => (from ? [from, path] : path)));
    },
    commitsAfter: (...starts) => (repository ? commitsAfter(repository, starts) : []),
    namesOnBranches(folder) {
      const { file, holder } = locate(join(folder, "_"));
      return holder?.namesOnBranches(relativePath(holder.root, dirname(file))) ?? [];
    },
    userName: () => repository?.answer("config", "user.name"),
  };
}

/** The folder whose hooks Git runs, which `core.hooksPath` may have moved. */
export function hooksFolder(repository: Repository): string {
  return resolve(repository.root, repository.answer("rev-parse", "--git-path", "hooks") ?? "");
}
