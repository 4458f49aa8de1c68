// The shell line with which a host starts planlint.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Project } from "#config";
import { realPath } from "#files";
import { relativePath, shellWord, UsageError } from "#kernel";

const BINARY = "node_modules/.bin/planlint";
const MISSING =
  "planlint was not found, or Node is missing, so plans are not guarded. Install the dependencies of the project, and put node on the PATH.";

/** Without Node, starting planlint would end in status 127, which some hosts take for a denial. */
const HAS_NODE = "command -v node >/dev/null";

export interface Launcher {
  /** Whether it also works in other people's clones. */
  readonly portable: boolean;
  /** @param variable The host's variable for the folder that has the settings. */
  hook(host: string, variable?: string): string;
  readonly mcp: string;
}

/** @param script The running program, for a project that has no planlint of its own. */
export function launcherFor({ cwd, repositories }: Project, script: string): Launcher {
  const [here, repository] = [realPath(cwd), repositories.around(cwd)];
  const top = repository?.root ?? here;
  const main = repository?.linked ? dirname(repository.commonDir) : top;
  const holder = (name: string) =>
    foldersAbove(here).find((folder) =>
      [folder, join(main, relativePath(top, folder))].some((place) =>
        existsSync(join(place, name)),
      ),
    );
  const [local, pnp] = [holder(BINARY), holder(".pnp.cjs")];
  if (
    !local &&
    !pnp &&
    /[/\\](?:_npx|dlx[^/\\]*|bunx-[^/\\]*)[/\\]|\.zip[/\\]/.test(realPath(script))
  ) {
    const hint = "Install planlint in the project, or globally, and run this again.";
    throw new UsageError(
      "planlint is running from a temporary cache, which a hook cannot rely on.",
      hint,
    );
  }

  /** Goes to the settings' folder, puts the program into $p, and starts it if it is there. */
  const line = (args: string, variable?: string) => {
    const inGit = repository ? `"$(git rev-parse --show-toplevel)"${below(top, here)}` : ".";
    const enter = `cd ${variable ? `"\${${variable}:-.}"` : inGit}`;
    if (!local && pnp)
      return `${enter}; command -v yarn >/dev/null && ${HAS_NODE} && exec yarn planlint ${args}`;
    if (!local)
      return `p=${shellWord(realPath(script))}; [ -x "$p" ] && ${HAS_NODE} && exec "$p" ${args}`;
    // It is started directly, since npx takes longer than the check. A worktree uses the main checkout's.
    const own = shellWord(relativePath(here, join(local, BINARY)));
    const shared = `"$(git rev-parse --git-common-dir)"/..${below(top, join(local, BINARY))}`;
    const other = repository ? ` [ -x "$p" ] || p=${shared};` : "";
    return `${enter}; p=${own};${other} [ -x "$p" ] && ${HAS_NODE} && exec "$p" ${args}`;
  };
  return {
    portable: (local ?? pnp) !== undefined,
    // Some hosts take a failure for a denial, and others hide it.
    hook: (host, variable) =>
      `${line(`hook ${host}`, variable)}; echo '{"systemMessage":"${MISSING}"}'`,
    mcp: `${line("mcp")}; echo '${MISSING}' >&2; exit 1`,
  };
}

/** Whether a line is one that this or an earlier release installed, and not the user's own. */
export function isOurHook(command: unknown, host: string): boolean {
  const released = new RegExp(String.raw`^[^;&|]*\b(?:planlint|dist/cli\.cjs)['"]? hook ${host}$`);
  const isCurrent = (text: string) =>
    text.includes(` hook ${host}; echo '{"systemMessage":"planlint `);
  return typeof command === "string" && (released.test(command) || isCurrent(command));
}

function below(from: string, path: string): string {
  return path === from ? "" : `/${shellWord(relativePath(from, path))}`;
}

function foldersAbove(folder: string): string[] {
  return dirname(folder) === folder ? [] : [folder, ...foldersAbove(dirname(folder))];
}
