import { join } from "node:path";
import type { Project } from "#config";
import { disk, realPath, transact } from "#files";
import { relativePath } from "#kernel";
import { HOSTS } from "../hosts.ts";
import type { Host } from "../hosts.ts";
import { setHooks } from "./hook-entries.ts";
import type { Launcher } from "./launcher.ts";
import { setMcpServer } from "./mcp-entry.ts";
import { Settings } from "./settings.ts";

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
    const settings = new Settings(tree, cwd);
    const mentionsUs = (file: string) =>
      tree.stat(file) && Buffer.from(tree.read(file)).includes("planlint");
    for (const host of hosts) {
      setHooks(settings, host, launcher);
      if (mcp && (launcher ?? mentionsUs(join(cwd, host.mcpFile))))
        setMcpServer(settings, host, launcher?.mcp);
    }
    return { writes: settings.writes };
  });
  return writes.map(({ file }) => relativePath(cwd, file));
}

export function ignoredByGit({ cwd, repository }: Project, paths: readonly string[]): string[] {
  if (!repository) return [];
  const inGit = (path: string) => relativePath(repository.root, join(realPath(cwd), path));
  const ignored = repository.ignoredAmong(paths.map(inGit));
  return paths.filter((path) => ignored.has(inGit(path)));
}
