import { readFileSync } from "node:fs";
import { Argument } from "commander";
import type { Command } from "commander";
import { runningProgram } from "#commands";
import type { ProjectOptions } from "#config";
import { parseObject } from "#files";
import type { Host } from "#hook";
import { listOf, toJson, UsageError } from "#kernel";
import { projectOf, withProjectFlags } from "../options.ts";
import { hook, setup } from "../parts.ts";
import { print, printNote, reserveStdout } from "../terminal.ts";

const GIT = "git";
/** How long to wait for a host that never closes standard input. */
const INPUT_MS = 2000;

export function hookCommand(program: Command): void {
  const parent = program.command("hook").description("guard an agent's edits from inside its host");
  for (const host of hook().HOSTS) {
    withProjectFlags(parent.command(host.name))
      .description(`answer the ${host.title} event on standard input`)
      .action((flags: ProjectOptions) => answer(host, flags));
  }

  const withHost = (name: string, description: string) =>
    parent
      .command(name)
      .description(description)
      .addArgument(
        new Argument(
          "[host...]",
          "by default, the agent hosts that this folder uses; git is the commit check",
        ).choices([...hook().HOSTS.map((host) => host.name), GIT]),
      );
  withHost("install", "add the hooks to the hosts' settings in this folder")
    .option("--mcp", "register the MCP server too")
    .action(install);
  withHost("uninstall", "take the hooks and the MCP server out again").action(uninstall);
}

/** The exit status for a command line that could not do its job. A fault of ours must never stop an agent's work. */
export function failureStatus([command, second]: readonly string[]): number {
  if (command !== "hook" || second === undefined || ["install", "uninstall"].includes(second))
    return 2;
  // To a host, 2 means "block". Kiro may take any failure for that.
  return second === "kiro" ? 0 : 1;
}

async function answer(host: Host, flags: ProjectOptions): Promise<void> {
  reserveStdout();
  // Setting up process.stdin takes a fifth of the time that a hook has, so it is done only for Kiro.
  const input = host.name === "kiro" ? await firstJson() : readFileSync(0, "utf8");
  const reply = await hook().answerHook(host, input, () => projectOf(flags));
  if (reply instanceof hook().PlainReply) {
    const { stdout, stderr, status } = reply.output;
    if (stdout) print(stdout);
    if (stderr) printNote(stderr);
    process.exitCode = status;
  } else if (reply) {
    // PowerShell passes output on in the console's code page, which only ASCII survives.
    print(
      `${toJson(reply).replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`)}\n`,
    );
  }
}

/** Standard input, up to the end of its first JSON object. */
async function firstJson(): Promise<string> {
  let text = "";
  const timer = setTimeout(() => process.stdin.push(null), INPUT_MS);
  for await (const chunk of process.stdin.setEncoding("utf8")) {
    text += String(chunk);
    if (parseObject(text.trimStart())) break;
  }
  clearTimeout(timer);
  return text;
}

function hostsNamed(names: readonly string[]): Host[] {
  const { HOSTS } = hook();
  const hosts =
    names.length > 0
      ? HOSTS.filter(({ name }) => names.includes(name))
      : setup().hostsInUse(projectOf({}));
  if (hosts.length > 0 || names.length > 0) return hosts;
  const hint = `Name one: ${listOf(
    HOSTS.map(({ name }) => name),
    "or",
  )}.`;
  throw new UsageError("This folder has the settings of no agent host.", hint);
}

async function install(names: string[], { mcp = false }: { mcp?: boolean }): Promise<void> {
  const hosts = hostsNamed(names);
  const launcher = new (setup().Launcher)(projectOf({}), runningProgram());
  const changed = await setup().install(projectOf({}), hosts, { launcher, mcp });
  for (const { hooksFile, mcpFile, afterInstall } of hosts) {
    print(
      changed.includes(hooksFile)
        ? `Added the hooks to ${hooksFile}. ${afterInstall}\n`
        : `${hooksFile} has the hooks already.\n`,
    );
    if (mcp) print(`The MCP server is in ${mcpFile}.\n`);
  }
  if (names.includes(GIT)) print(`${await setup().setCommitHook(projectOf({}), launcher)}\n`);
  if (launcher.fallback === undefined) return;
  printNote(
    "planlint is neither in the project nor on the PATH, so the hooks also name its full path here. To leave that out, install it and run this again.",
  );
}

async function uninstall(names: string[]): Promise<void> {
  const hosts = hostsNamed(names);
  const changed = await setup().uninstall(projectOf({}), hosts);
  if (names.includes(GIT)) print(`${await setup().setCommitHook(projectOf({}), undefined)}\n`);
  for (const { hooksFile, mcpFile } of hosts) {
    print(
      changed.includes(hooksFile)
        ? `Took the hooks out of ${hooksFile}.\n`
        : `${hooksFile} has no planlint hooks.\n`,
    );
    if (mcpFile !== hooksFile && changed.includes(mcpFile))
      print(`Took the MCP server out of ${mcpFile}.\n`);
  }
}
