import { join } from "node:path";
import type { Project } from "#config";
import { disk, realPath, transact } from "#files";
import { relativePath } from "#kernel";
import { HOSTS } from "../hosts.ts";
import type { Host } from "../hosts.ts";
import { withHooks } from "./hook-entries.ts";
import type { Launcher } from "./launcher.ts";
import { withMcpServer } from "./mcp-entry.ts";
import { rewrite } from "./settings.ts";

export function hostsInUse({ cwd }: Project): Host[] {
  return HOSTS.filter(({ signs }) => signs.some((path) => disk.stat(join(cwd, path))));
}

/**
 * Writes all of the hosts' files or none, and gives the paths of those that changed.
 * With no launcher, it takes planlint out of them.
 */
export async function setHosts(
  { cwd }: Project,
  hosts: readonly Host[],
  { launcher, mcp }: { launcher: Launcher | undefined; mcp: boolean },
): Promise<string[]> {
  const { writes } = await transact(cwd, (tree) => {
    const mentionsUs = (file: string) =>
      tree.stat(file) && Buffer.from(tree.read(file)).includes("planlint");
    const writesFor = (host: Host) => {
      const { hooksFile, mcpFile } = host;
      const setsServer = mcp && (launcher ?? mentionsUs(join(cwd, mcpFile)));
      // One file may hold both.
      return [...new Set(setsServer ? [hooksFile, mcpFile] : [hooksFile])].flatMap((path) =>
        rewrite(tree, cwd, path, (old) => {
          const text = path === hooksFile ? withHooks(old, host, launcher) : old;
          return setsServer && path === mcpFile ? withMcpServer(text, host, launcher?.mcp) : text;
        }),
      );
    };
    return { writes: hosts.flatMap(writesFor) };
  });
  return writes.map(({ file }) => relativePath(cwd, file));
}

export function ignoredByGit({ cwd, repository }: Project, paths: readonly string[]): string[] {
  if (!repository) return [];
  const inGit = (path: string) => relativePath(repository.root, join(realPath(cwd), path));
  const ignored = repository.ignoredAmong(paths.map(inGit));
  return paths.filter((path) => ignored.has(inGit(path)));
}
