// `planlint new` and `planlint PACK ACTION`, which exist only as the packs declare them.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Command } from "commander";
import { findAction, listActions } from "#commands";
import type { KnownAction } from "#commands";
import type { ResolvedConfig } from "#config";
import { isExpected, packOf } from "#kernel";
import { declareAction } from "../action-command.ts";
import { projectOf } from "../options.ts";

export const HELP_WORDS = ["--help", "-h", "help"];

export async function addDeclaredCommands(
  program: Command,
  args: readonly string[],
): Promise<void> {
  const [first, second] = args;
  const { project, config } = await loadForArguments(args);
  const wanted = first === "help" ? second : first;
  const isCommand = (name: string) => program.commands.some((command) => command.name() === name);
  const add = (name: string, description: string, all: KnownAction[], label: "id" | "name") => {
    if (all.length === 0 || isCommand(name)) return;
    // The help names the packs in a paragraph of their own.
    const parent = program.command(name, { hidden: label === "name" }).description(description);
    for (const known of name === wanted ? all : []) {
      const command = parent.command(known[label], { hidden: known.action.hidden === true });
      declareAction(command, known, project);
    }
  };

  const packs = packsNeeded(config, args);
  // The packs that are on come first in the help.
  const isOn = ({ pack }: KnownAction) => Number(config.packs.has(pack));
  const templates = listActions(config, "templates", packs).sort((a, b) => isOn(b) - isOn(a));
  add("new", "create a document from a template", templates, "id");
  // This throws, with the nearest name, where there is no such template.
  if (first === "new" && second && !/^(?:-|help$)/.test(second))
    findAction(config, "templates", second);
  for (const name of packs) {
    const { description = `the actions of ${name}` } = config.catalog.pack(name).pack;
    add(name, description, listActions(config, "actions", [name]), "name");
  }
  const names = program.createHelp().boxWrap(packs.filter(isCommand).join(", "), 78);
  const lead = "Each pack has commands too. Run planlint PACK --help for:";
  program.addHelpText("after", `\n${lead}\n${names.replace(/^/gm, "  ")}`);
}

/** A command line that names a pack or a path loads no other pack. Help and suggestions need all. */
function packsNeeded({ catalog }: ResolvedConfig, [first = "", second = ""]: readonly string[]) {
  const named = first === "new" ? packOf(second) : first;
  // A folder may have the name of a pack, as openspec does. With no action after it, it is a path.
  const hasOnlyPaths =
    !/^(?:--help|-h)$/.test(second) && (/^(?:-|$)/.test(second) || existsSync(second));
  if (catalog.outlines.has(named)) {
    const isPath = existsSync(first) && hasOnlyPaths && !catalog.pack(named).pack.actions?.[second];
    return isPath ? [] : [named];
  }
  const isPath = !["new", "help"].includes(first) && existsSync(first);
  return isPath ? [] : [...catalog.outlines.keys()];
}

/** The config decides which commands there are, so its flags are read ahead of the others. */
export async function loadForArguments(args: readonly string[]) {
  const options = {
    preset: { type: "string", multiple: true },
    config: { type: "string" },
  } as const;
  const { values } = parseArgs({ args: [...args], options, strict: false });
  const project = projectOf({
    preset: values.preset?.flatMap((value) => (typeof value === "string" ? value.split(",") : [])),
    config: typeof values.config === "string" ? values.config : undefined,
  });
  try {
    return { project, config: await project.configs.configWith(args[0] ?? "", args.slice(2)) };
  } catch (error) {
    // Help is needed most when the config is broken.
    if (!isExpected(error) || !args.some((arg) => HELP_WORDS.includes(arg))) throw error;
    return { project, config: await project.configs.defaultConfig() };
  }
}
