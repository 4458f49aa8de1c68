import { readFileSync } from "node:fs";
import { Argument } from "commander";
import type { Command } from "commander";
import type { ProjectOptions } from "#config";
import type { Host } from "#hook";
import { projectOf, withProjectFlags } from "../options.ts";
import { hook } from "../parts.ts";
import { print, printNote, reserveStdout } from "../terminal.ts";

export function hookCommand(program: Command): void {
  const parent = program.command("hook").description("guard an agent's edits from inside its host");
  for (const host of hook().HOSTS) {
    withProjectFlags(parent.command(host.name))
      .description(`answer the ${host.title} event on standard input`)
      .action((flags: ProjectOptions) => answer(host, flags));
  }

  const withHost = (name: string, description: string, run: (host: Host) => Promise<void>) =>
    parent
      .command(name)
      .description(description)
      .addArgument(new Argument("<host>").choices(hook().HOSTS.map((host) => host.name)))
      .action(async (chosen: string) => {
        for (const host of hook().HOSTS) if (host.name === chosen) await run(host);
      });
  withHost("install", "add the hooks to the host's settings in this folder", install);
  withHost("uninstall", "take them out again", uninstall);
}

/** Whether a host is waiting for this command line's exit status. */
export function isHookCall([command, second]: readonly string[]): boolean {
  return command === "hook" && second !== undefined && !["install", "uninstall"].includes(second);
}

async function answer(host: Host, flags: ProjectOptions): Promise<void> {
  reserveStdout();
  // Setting up process.stdin takes a fifth of the time that a hook has.
  const reply = await hook().answerHook(host, readFileSync(0, "utf8"), projectOf(flags));
  if (reply) print(`${JSON.stringify(reply)}\n`);
}

async function install(host: Host): Promise<void> {
  const { changed, portable } = await hook().installHooks(
    host,
    projectOf({}),
    process.argv[1] ?? "",
  );
  const { settingsFile, afterInstall } = host;
  print(
    changed
      ? `Added the hooks to ${settingsFile}. ${afterInstall}\n`
      : `${settingsFile} has the hooks already.\n`,
  );
  if (portable) return;
  printNote(
    "They start planlint by its full path. To share them, install planlint in the project and run this again.",
  );
}

async function uninstall(host: Host): Promise<void> {
  const changed = await hook().uninstallHooks(host, projectOf({}));
  print(
    changed
      ? `Took the hooks out of ${host.settingsFile}.\n`
      : `${host.settingsFile} has no planlint hooks.\n`,
  );
}
