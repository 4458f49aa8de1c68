import { readFileSync } from "node:fs";
import { Argument } from "commander";
import type { Command } from "commander";
import type { ProjectOptions } from "#config";
import type { Host } from "#hook";
import { listOf, toJson, UsageError } from "#kernel";
import { projectOf, withProjectFlags } from "../options.ts";
import { hook, setup } from "../parts.ts";
import { print, printNote, reserveStdout } from "../terminal.ts";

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
        new Argument("[host...]", "by default, those that this folder uses").choices(
          hook().HOSTS.map((host) => host.name),
        ),
      );
  withHost("install", "add the hooks to the hosts' settings in this folder")
    .option("--mcp", "register the MCP server too")
    .action(install);
  withHost("uninstall", "take the hooks and the MCP server out again").action(uninstall);
}

/** Whether a host is waiting for this command line's exit status. */
export function isHookCall([command, second]: readonly string[]): boolean {
  return command === "hook" && second !== undefined && !["install", "uninstall"].includes(second);
}

async function answer(host: Host, flags: ProjectOptions): Promise<void> {
  reserveStdout();
  // Setting up process.stdin takes a fifth of the time that a hook has.
  const reply = await hook().answerHook(host, readFileSync(0, "utf8"), () => projectOf(flags));
  if (reply) print(`${toJson(reply)}\n`);
}

function hostsNamed(names: readonly string[]): Host[] {
  const { HOSTS } = hook();
  const hosts =
    names.length > 0
      ? HOSTS.filter(({ name }) => names.includes(name))
      : setup().hostsInUse(projectOf({}));
  if (hosts.length > 0) return hosts;
  const hint = `Name one: ${listOf(
    HOSTS.map(({ name }) => name),
    "or",
  )}.`;
  throw new UsageError("This folder has the settings of no agent host.", hint);
}

async function install(names: string[], { mcp = false }: { mcp?: boolean }): Promise<void> {
  const hosts = hostsNamed(names);
  const { changed, portable } = await setup().install(projectOf({}), hosts, {
    script: process.argv[1] ?? "",
    mcp,
  });
  for (const { hooksFile, mcpFile, afterInstall } of hosts) {
    print(
      changed.includes(hooksFile)
        ? `Added the hooks to ${hooksFile}. ${afterInstall}\n`
        : `${hooksFile} has the hooks already.\n`,
    );
    if (mcp) print(`The MCP server is in ${mcpFile}.\n`);
  }
  if (portable) return;
  printNote(
    "They start planlint by its full path. To share them, install planlint in the project and run this again.",
  );
}

async function uninstall(names: string[]): Promise<void> {
  const hosts = hostsNamed(names);
  const changed = await setup().uninstall(projectOf({}), hosts);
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
