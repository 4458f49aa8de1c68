import { Argument } from "commander";
import type { Command } from "commander";
import { runningProgram } from "#config";
import type { ProjectOptions } from "#config";
import type { Host } from "#hook";
import { listOf, UsageError } from "#kernel";
import { answerEvent } from "../hook-event.ts";
import { projectOf, withProjectFlags } from "../options.ts";
import { hook, setup } from "../parts.ts";
import { print, printNote } from "../terminal.ts";

const GIT = "git";

export function hookCommand(program: Command): void {
  const parent = program.command("hook").description("guard an agent's edits from inside its host");
  for (const host of hook().HOSTS) {
    withProjectFlags(parent.command(host.name))
      .description(`answer the ${host.title} event on standard input`)
      .action((flags: ProjectOptions) => answerEvent(host, flags));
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
  for (const file of setup().ignoredByGit(projectOf({}), changed))
    printNote(`Git ignores ${file}, so your teammates will not get what is in it.`);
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
