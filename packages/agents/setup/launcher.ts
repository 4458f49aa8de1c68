import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { foldersOnPath } from "#config";
import type { Project } from "#config";
import { realPath } from "#files";
import { relativePath, UsageError } from "#kernel";
import type { Host } from "../hosts.ts";

// The lines with which a host or Git starts planlint. They are committed, so they must work on every teammate's machine.

const BINARY = "node_modules/.bin/planlint";
const MISSING =
  "planlint was not found or could not run, so plans are not guarded. Install the dependencies of the project, or put planlint on the PATH.";
const TEMPORARY = /[/\\](?:_npx|dlx[^/\\]*|bunx-[^/\\]*)[/\\]|\.zip[/\\]/;

export class Launcher {
  /** The running program, where neither the project nor the PATH has planlint. Only this machine has that path. */
  readonly fallback: string | undefined;
  private readonly here: string;
  /** The top of the Git repository. */
  private readonly top: string | undefined;
  /** Where the project's own planlint is, or would be. */
  private readonly own: string;
  private readonly isPnp: boolean;

  /** @param script The running program. */
  constructor({ cwd, repositories }: Project, script: string) {
    const [here, repository] = [realPath(cwd), repositories.around(cwd)];
    const top = repository?.root ?? here;
    const main = repository?.linked ? dirname(repository.commonDir) : top;
    const hasFile = (folder: string, name: string) =>
      existsSync(join(folder, name)) || existsSync(join(main, relativePath(top, folder), name));
    const holderOf = (name: string) => foldersAbove(here).find((folder) => hasFile(folder, name));
    const [local, pnp] = [holderOf(BINARY), holderOf(".pnp.cjs")];
    const isInstalled =
      (local ?? pnp) !== undefined ||
      foldersOnPath("planlint").some((folder) => !TEMPORARY.test(folder));
    if (!isInstalled && TEMPORARY.test(realPath(script)))
      throw new UsageError(
        "planlint is running from a temporary cache, which a hook cannot rely on.",
        "Install planlint in the project, or globally, and run this again.",
      );
    this.here = here;
    this.top = repository?.root;
    this.own = join(local ?? here, BINARY);
    this.isPnp = !local && pnp !== undefined;
    this.fallback = isInstalled ? undefined : realPath(script);
  }

  /**
   * One line for both shells. To `sh`, `\'` is a quote sign and `#` starts a comment. To PowerShell,
   * all between those two quote signs is a text, and what follows is its own code.
   */
  hook(host: Host): string {
    return String.raw`echo \' >/dev/null; ${this.hookInSh(host)} #' >$null; ${this.hookInPowerShell(host)}`;
  }

  /** Some hosts take a failure for a denial, and others hide it. So a missing planlint is a message, and status 0. */
  hookInSh({ name, projectVariable }: Host): string {
    const notice = inSh(JSON.stringify({ systemMessage: MISSING }));
    return `${this.start(`hook ${name}`, this.here, projectVariable)}; echo ${notice}; exit 0`;
  }

  hookInPowerShell({ name, projectVariable }: Host): string {
    const { here, top } = this;
    const text = (words: string) => `'${words.replace(/['‘’‚‛]/g, "$&$&")}'`;
    const inGit =
      top === undefined
        ? "'.'"
        : `((git rev-parse --show-toplevel) + ${text(`/${relativePath(top, here)}`)})`;
    const enter = `try { cd -LiteralPath ${projectVariable ? `$env:${projectVariable}` : inGit} -ErrorAction Stop } catch {}`;
    const own = `./${relativePath(here, this.own)}`;
    const names = this.isPnp
      ? ["yarn"]
      : [`${own}.cmd`, own, "planlint.cmd", "planlint", ...(this.fallback ? [this.fallback] : [])];
    const find = `$p = @(Get-Command ${names.map(text).join(", ")} -CommandType Application -ErrorAction Ignore)[0]`;
    const run = `if ($p) { & $p ${this.isPnp ? "planlint " : ""}hook ${name}; if ($LASTEXITCODE -in 0, 2) { exit $LASTEXITCODE } }`;
    return `${enter}; ${find}; ${run}; ConvertTo-Json -Compress @{ systemMessage = ${text(MISSING)} }; exit 0`;
  }

  /** Git runs an alias in `sh` on every system, Windows too. */
  get mcp(): readonly string[] {
    const script = `unset GIT_DIR; ${this.start("mcp", this.here)}; echo ${inSh(MISSING)} >&2; exit 1`;
    return ["git", "-c", `alias.planlint=!${script}`, "planlint"];
  }

  /** @param folder Where the check runs. */
  commitCheck(folder: string): string {
    const check = this.start("check --staged --allow-unmatched", this.isPnp ? this.here : folder);
    return `(${check}; echo ${inSh(MISSING)} >&2) || exit 1`;
  }

  /**
   * Runs the project's planlint, or else the one on the PATH, and exits with its status. It goes on
   * only where none could be started. npx would take longer than the check.
   * @param variable The host's variable for `folder`, if it has one.
   */
  private start(args: string, folder: string, variable?: string): string {
    const { top, own, fallback } = this;
    const below = (path: string) =>
      top === undefined || path === top ? "" : `/${inSh(relativePath(top, path))}`;
    const inGit = top === undefined ? "." : `"$(git rev-parse --show-toplevel)"${below(folder)}`;
    const enter = variable ? `"\${${variable}:-.}"` : inGit;
    // A worktree with no node_modules uses the main checkout's.
    const shared = top === undefined ? [] : [`"$(git rev-parse --git-common-dir)"/..${below(own)}`];
    const onPath = fallback ? [`"$(command -v planlint)"`, inSh(fallback)] : ["planlint"];
    const others = [...shared, ...onPath].map((other) => `[ -x "$p" ] || p=${other}`);
    const find = [`p=${inSh(relativePath(folder, own))}`, ...others].join("; ");
    // In an MCP entry, a host would fill in `${p}` itself, so the variable has no braces.
    const run = this.isPnp ? `yarn planlint ${args}` : `${find}; "$p" ${args}`;
    return `cd ${enter}; ${run}; s=$?; [ $s -ge 126 ] || exit $s`;
  }
}

/** One word for `sh` with no single quote in it, which would end PowerShell's text. */
function inSh(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  const octal = (sign: string) =>
    [...Buffer.from(sign)].map((byte) => `\\${byte.toString(8).padStart(3, "0")}`).join("");
  return `"${word.replace(/["$`\\]/g, "\\$&").replace(/['‘’‚‛]/g, (sign) => `$(printf "${octal(sign)}")`)}"`;
}

/** Whether a line is one that this or an earlier release installed, and not the user's own. */
export function isOurHook(command: unknown, host: string): boolean {
  const released = new RegExp(String.raw`^[^;&|]*\b(?:planlint|dist/cli\.cjs)['"]? hook ${host}$`);
  const isCurrent = (text: string) =>
    text.includes(` hook ${host}; `) && /systemMessage\W{1,6}planlint /.test(text);
  return typeof command === "string" && (released.test(command) || isCurrent(command));
}

function foldersAbove(folder: string): string[] {
  return dirname(folder) === folder ? [] : [folder, ...foldersAbove(dirname(folder))];
}
