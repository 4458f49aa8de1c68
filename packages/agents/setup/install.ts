import { join } from "node:path";
import type { Project } from "#config";
import { disk, realPath, transact } from "#files";
import { relativePath } from "#kernel";
import { HOSTS } from "../hosts.ts";
import type { Host } from "../hosts.ts";
import { setHooks } from "./hook-entries.ts";
import { Launcher } from "./launcher.ts";
import { setMcpServer } from "./mcp-entry.ts";
import { Settings } from "./settings.ts";

export function hostsInUse({ cwd }: Project): Host[] {
  return HOSTS.filter(({ signs }) => signs.some((path) => disk.stat(join(cwd, path))));
}

export function install(
  project: Project,
  hosts: readonly Host[],
  { launcher, mcp }: { launcher: Launcher; mcp: boolean },
): Promise<string[]> {
  return change(project, (settings) => {
    for (const host of hosts) {
      setHooks(settings, host, launcher);
      if (mcp) setMcpServer(settings, host, launcher.mcp);
    }
  });
}

export function uninstall(project: Project, hosts: readonly Host[]): Promise<string[]> {
  return change(project, (settings, mentionsUs) => {
    for (const host of hosts) {
      setHooks(settings, host, undefined);
      if (mentionsUs(host.mcpFile)) setMcpServer(settings, host, undefined);
    }
  });
}

export function ignoredByGit({ cwd, repositories }: Project, paths: readonly string[]): string[] {
  const repository = repositories.around(cwd);
  if (!repository) return [];
  const inGit = (path: string) => relativePath(repository.root, join(realPath(cwd), path));
  const ignored = repository.ignoredAmong(paths.map(inGit));
  return paths.filter((path) => ignored.has(inGit(path)));
}

/** Writes all of the files or none, and gives the paths of those that changed. */
async function change(
  { cwd }: Project,
  edit: (settings: Settings, mentionsUs: (path: string) => boolean) => void,
): Promise<string[]> {
  const { writes } = await transact(cwd, (tree) => {
    const settings = new Settings(tree, cwd);
    const textOf = (file: string) => (tree.stat(file) ? Buffer.from(tree.read(file)) : "");
    edit(settings, (path) => textOf(join(cwd, path)).includes("planlint"));
    return { writes: settings.writes };
  });
  return writes.map(({ file }) => relativePath(cwd, file));
}
