// Finds, in a shell command, a human-only planlint action.
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { findTargets } from "#config";
import type { Project, ResolvedConfig } from "#config";
import { commandLine, flagOf, lazy } from "#kernel";
import type { Action } from "#kernel";
import manifest from "../../../package.json" with { type: "json" };
import type { Call } from "./payload.ts";
import { fromPowerShell, placedCommands, shellCallOf } from "./shell.ts";

const commands = lazy<typeof import("#commands")>("#commands");

/** Programs that only show or search their arguments. Any other may be a launcher. */
const NO_LAUNCHER = /^(?:echo|printf|[ef]?grep|rg|ag|cat|ls|man|which|type|sed|awk|git|gh)$/;

/** These are planlint's own, and no pack's. */
const COMMAND = /^(?:check|new|status|explain|rules|config|prior-art|-.*)$/;

/** Each name that starts planlint, and the binary that it stands for. */
const BINARIES = new Map(
  Object.entries(manifest.bin).flatMap(([name, file]) => [
    [name, name],
    [basename(file), name],
  ]),
);

/** The command, without its launcher. */
export async function humanStepIn(call: Call): Promise<string | undefined> {
  const shell = shellCallOf(call);
  if (!shell) return undefined;
  const here = call.project.movedTo(shell.folder);
  return (await stepIn(shell.script, here)) ?? stepIn(fromPowerShell(shell.script), here);
}

async function stepIn(script: string, project: Project): Promise<string | undefined> {
  for (const { words, folder } of placedCommands(script, project.cwd, [...BINARIES.keys()])) {
    const here = project.movedTo(folder);
    for (const { args, launcher } of runsIn(words)) {
      if (loosens(args) || (await isHumanAction(here, args, launcher))) return commandLine(...args);
    }
    // A launcher may take the whole line as one word, as `npx -c` does.
    const line = words.find((_, at) => /^(?:-c|--call|--command|--run)$/.test(words[at - 1] ?? ""));
    const inner =
      line !== undefined && !NO_LAUNCHER.test(words[0] ?? "") && (await stepIn(line, here));
    if (inner) return inner;
  }
  return undefined;
}

/** Whether one of planlint's own commands would make it check less. */
function loosens(args: readonly string[]): boolean {
  if (args.includes("--help") || args.includes("-h")) return false;
  return args.includes("--update-baseline") || (args[0] === "hook" && args[1] === "uninstall");
}

async function isHumanAction(here: Project, args: readonly string[], launcher: readonly string[]) {
  const [pack = "", name, ...rest] = args;
  const { isHumanOnly, listActions } = commands();
  const own = await here.configs.configWith(pack, rest);
  // Each package manager has its own flags that choose a package, so every config is asked.
  const mayMove = launcher.length > 1 || !own.catalog.outlines.has(pack);
  const others =
    mayMove && name !== undefined && !COMMAND.test(pack) ? await everyConfig(here) : [];
  return [own, ...others]
    .flatMap((config) => listActions(config, "actions", [pack]))
    .filter((known) => known.name === name)
    .some(({ action }) => {
      const given = argumentsOf(action, rest);
      return given !== undefined && isHumanOnly(action, given);
    });
}

async function everyConfig(project: Project): Promise<ResolvedConfig[]> {
  const top = project.movedTo(project.repository?.root ?? project.cwd);
  await findTargets(top, ["."]);
  return [...top.workspaces.keys()];
}

/** What planlint would be given, wherever in the line it may be started. */
function runsIn(words: readonly string[]) {
  if (NO_LAUNCHER.test(basename(words[0] ?? ""))) return [];
  return words.flatMap((word, index) => {
    const binary = BINARIES.get(basename(word).replace(/^npm:|@.*|\.(?:cmd|exe|ps1)$/gi, ""));
    if (binary === undefined) return [];
    const rest = words.slice(words[index + 1] === "--" ? index + 2 : index + 1);
    // Every binary but the main one stands for the pack of its name.
    const args = binary === manifest.name ? rest : [binary, ...rest];
    return { args, launcher: words.slice(0, index) };
  });
}

/** Undefined for a call that changes nothing. */
function argumentsOf({ args = {} }: Action, words: string[]): Record<string, unknown> | undefined {
  const flags = Object.entries(args).filter(([, { positional }]) => !positional);
  const valued = flags.filter(([, { type }]) => type !== "boolean").map(([name]) => flagOf(name));
  const options = Object.fromEntries(
    [...valued, "format", "preset", "config"].map((flag) => [flag, { type: "string" } as const]),
  );
  const { values, positionals } = parseArgs({ args: words, options, strict: false });
  if (values.help ?? values.h ?? values["dry-run"]) return undefined;

  return Object.fromEntries(
    Object.entries(args).map(([name, { positional, human, default: fallback }]) => {
      const value = positional ? positionals.shift() : values[flagOf(name)];
      // A value that the shell has yet to work out may be the human-only one.
      return [name, human && String(value).includes("$") ? human[0] : (value ?? fallback)];
    }),
  );
}
