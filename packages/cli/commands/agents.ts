// The commands that serve agents and editors.
import { Argument, Option } from "commander";
import { runningProgram } from "#config";
import type { Project, ProjectOptions } from "#config";
import type { Host } from "#hook";
import { lazy, listOf, UsageError } from "#kernel";
import { answerEvent, hook } from "../hook-event.ts";
import { projectOf, withProjectFlags } from "../options.ts";
import type { Commands } from "../options.ts";
import { print, printNote, reserveStdout, sanitize } from "../terminal.ts";

const guidePart = lazy<typeof import("#guide")>("#guide");
const setup = lazy<typeof import("#setup")>("#setup");
const mcpPart = lazy<typeof import("#mcp")>("#mcp");
const editor = lazy<typeof import("#editor")>("#editor");

const GIT = "git";

export const SERVING: Commands = {
  guide(command) {
    const skills = new Option("--skills [folder]", "write a skill for each pack");
    withProjectFlags(command)
      .description("tell an agent how to work under a protocol")
      .argument("[pack]", "by default, those in use here")
      .option("--write", "keep it in one marked block of AGENTS.md")
      .addOption(skills.preset(".claude/skills"))
      .action(guide);
  },

  hook(command) {
    command.description("guard an agent's edits from inside its host");
    for (const host of hook().HOSTS) {
      withProjectFlags(command.command(host.name))
        .description(`answer the ${host.title} event on standard input`)
        .action((flags: ProjectOptions) => answerEvent(host, flags));
    }

    const help = "by default, the agent hosts that this folder uses; git is the commit check";
    const hosts = new Argument("[host...]", help).choices([...hostNames(), GIT]);
    const withHosts = (name: string, description: string) =>
      command.command(name).description(description).addArgument(hosts);
    withHosts("install", "add the hooks to the hosts' settings in this folder")
      .option("--mcp", "register the MCP server too")
      .action(install);
    withHosts("uninstall", "take the hooks and the MCP server out again").action(uninstall);
  },

  mcp(command) {
    withProjectFlags(command)
      .description("serve an agent, by MCP over stdio")
      .hook("preAction", reserveStdout)
      .action((flags: ProjectOptions) => mcpPart().serveMcp(() => projectOf(flags)));
  },

  lsp(command) {
    withProjectFlags(command)
      .description("serve an editor, by LSP over stdio")
      // Editors add these two unasked.
      .addOption(new Option("--stdio").hideHelp())
      .addOption(new Option("--clientProcessId <id>").hideHelp())
      .hook("preAction", reserveStdout)
      .action((flags: ProjectOptions) => editor().serveLsp(() => projectOf(flags)));
  },
};

type GuideFlags = ProjectOptions & { write?: boolean; skills?: string };

async function guide(pack: string | undefined, flags: GuideFlags): Promise<void> {
  const { guidesOf, headed, writeGuides } = guidePart();
  const project = projectOf(flags);
  const guides = await guidesOf(project, pack);
  const hint = { text: "Name a pack, as in:", command: "planlint guide plan-pact" };
  if (guides.length === 0) throw new UsageError("No protocol is in use here.", hint);
  const { write: agentsFile = false, skills } = flags;
  if (!agentsFile && skills === undefined) return print(sanitize(guides.map(headed).join("\n")));
  const written = await writeGuides(project.cwd, guides, { agentsFile, skills });
  print(written.map((path) => `Wrote ${path}.\n`).join("") || "Everything is up to date.\n");
}

function hostNames(): string[] {
  return hook().HOSTS.map(({ name }) => name);
}

function hostsNamed(project: Project, names: readonly string[]): Host[] {
  if (names.length > 0) return hook().HOSTS.filter(({ name }) => names.includes(name));
  const hosts = setup().hostsInUse(project);
  if (hosts.length > 0) return hosts;
  const hint = `Name one: ${listOf(hostNames(), "or")}.`;
  throw new UsageError("This folder has the settings of no agent host.", hint);
}

async function install(names: string[], { mcp = false }: { mcp?: boolean }): Promise<void> {
  const project = projectOf({});
  const hosts = hostsNamed(project, names);
  const launcher = new (setup().Launcher)(project, runningProgram());
  const changed = await setup().setHosts(project, hosts, { launcher, mcp });
  for (const { hooksFile, mcpFile, afterInstall } of hosts) {
    if (changed.includes(hooksFile)) print(`Added the hooks to ${hooksFile}. ${afterInstall}\n`);
    else print(`${hooksFile} has the hooks already.\n`);
    if (mcp) print(`The MCP server is in ${mcpFile}.\n`);
  }
  for (const file of setup().ignoredByGit(project, changed))
    printNote(`Git ignores ${file}, so your teammates will not get what is in it.`);
  if (names.includes(GIT)) print(`${await setup().setCommitHook(project, launcher)}\n`);
  if (launcher.fallback === undefined) return;
  printNote(
    "planlint is neither in the project nor on the PATH, so the hooks also name its full path here. To leave that out, install it and run this again.",
  );
}

async function uninstall(names: string[]): Promise<void> {
  const project = projectOf({});
  const hosts = hostsNamed(project, names);
  const changed = await setup().setHosts(project, hosts, { launcher: undefined, mcp: true });
  if (names.includes(GIT)) print(`${await setup().setCommitHook(project, undefined)}\n`);
  for (const { hooksFile, mcpFile } of hosts) {
    if (changed.includes(hooksFile)) print(`Took the hooks out of ${hooksFile}.\n`);
    else print(`${hooksFile} has no planlint hooks.\n`);
    if (mcpFile !== hooksFile && changed.includes(mcpFile))
      print(`Took the MCP server out of ${mcpFile}.\n`);
  }
}
